checkpoint-lora-rank:
  fires:
    a stated rank:
      report: |
        python train.py --lora_rank 32
        RuntimeError: Error(s) in loading state_dict for Net:
          size mismatch for q.lora_A.weight: copying a param with shape torch.Size([4, 64]) from checkpoint, the shape in current model is torch.Size([32, 64]).
      says: "Change `--lora_rank 32` to 4"
  quiet:
    another base model: |
      RuntimeError: Error(s) in loading state_dict for Net:
        size mismatch for q.lora_A.weight: copying a param with shape torch.Size([4, 64]) from checkpoint, the shape in current model is torch.Size([4, 96]).

checkpoint-vocabulary:
  fires:
    added tokens:
      report: |
        RuntimeError: Error(s) in loading state_dict for Net:
          size mismatch for embed_tokens.weight: copying a param with shape torch.Size([903, 64]) from checkpoint, the shape in current model is torch.Size([900, 64]).
      says: "a vocabulary of 903 tokens, and the model 900"
  quiet:
    another width: |
      RuntimeError: Error(s) in loading state_dict for Net:
        size mismatch for embed_tokens.weight: copying a param with shape torch.Size([900, 64]) from checkpoint, the shape in current model is torch.Size([900, 96]).

checkpoint-classes:
  fires:
    a head:
      report: |
        RuntimeError: Error(s) in loading state_dict for Net:
          size mismatch for fc.weight: copying a param with shape torch.Size([1000, 64]) from checkpoint, the shape in current model is torch.Size([12, 64]).
      says: "leave the weights of `fc` out"
    a head with several outputs for each class:
      report: |
        RuntimeError: Error(s) in loading state_dict for Net:
          size mismatch for cls_convs.0.weight: copying a param with shape torch.Size([90, 64, 3, 3]) from checkpoint, the shape in current model is torch.Size([27, 64, 3, 3]).
      says: "has 90 outputs, and the model's 27"
    YOLO:
      report: |
        My YOLO does not load.
        RuntimeError: Error(s) in loading state_dict for Net:
          size mismatch for model.24.m.0.weight: copying a param with shape torch.Size([255, 64, 1, 1]) from checkpoint, the shape in current model is torch.Size([24, 64, 1, 1]).
      says: "has 80 classes, and the model 3"
  quiet:
    the width of the head: |
      RuntimeError: Error(s) in loading state_dict for Net:
        size mismatch for fc.weight: copying a param with shape torch.Size([12, 64]) from checkpoint, the shape in current model is torch.Size([12, 96]).
    a hidden layer: |
      RuntimeError: Error(s) in loading state_dict for Net:
        size mismatch for fc1.weight: copying a param with shape torch.Size([256, 64]) from checkpoint, the shape in current model is torch.Size([512, 64]).

checkpoint-setting:
  fires:
    one setting has the size:
      report: |
        python train.py --hidden_size 96
        RuntimeError: Error(s) in loading state_dict for Net:
          size mismatch for proj.weight: copying a param with shape torch.Size([64, 20]) from checkpoint, the shape in current model is torch.Size([96, 20]).
      says: "Change `--hidden_size 96` to 64"
  quiet:
    two have it: |
      python train.py --hidden_size 96 --emb_dim 96
      RuntimeError: Error(s) in loading state_dict for Net:
        size mismatch for proj.weight: copying a param with shape torch.Size([64, 20]) from checkpoint, the shape in current model is torch.Size([96, 20]).
    the batch has it: |
      python train.py --batch_size 96
      RuntimeError: Error(s) in loading state_dict for Net:
        size mismatch for proj.weight: copying a param with shape torch.Size([64, 20]) from checkpoint, the shape in current model is torch.Size([96, 20]).

checkpoint-key-prefix:
  fires:
    saved with one:
      report: |
        RuntimeError: Error(s) in loading state_dict for Net:
          Missing key(s) in state_dict: "a.weight", "a.bias".
          Unexpected key(s) in state_dict: "_orig_mod.a.weight", "_orig_mod.a.bias".
      says: "k.replace(\"_orig_mod.\", \"\", 1)"
    saved without:
      report: |
        RuntimeError: Error(s) in loading state_dict for Net:
          Missing key(s) in state_dict: "module.a.weight", "module.a.bias".
          Unexpected key(s) in state_dict: "a.weight", "a.bias".
      says: "\"module.\" + k"
    among other entries:
      report: |
        RuntimeError: Error(s) in loading state_dict for Net:
          Missing key(s) in state_dict: "a.weight", "a.bias".
          Unexpected key(s) in state_dict: "epoch", "model".
      says: "`checkpoint[\"model\"]`"
  quiet:
    other layers: |
      RuntimeError: Error(s) in loading state_dict for Net:
        Missing key(s) in state_dict: "a.weight", "a.bias".
        Unexpected key(s) in state_dict: "b.weight", "b.bias".
