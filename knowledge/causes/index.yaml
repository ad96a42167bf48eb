- id: label-out-of-range
  kind: index
  title: a class label is outside the range that the model predicts
  signatures:
    - 'Target -?\d+ is out of bounds'
    - 't >= 0 && t < n_classes'
    - 'cur_target >= 0 && cur_target < n_classes'
    - 'Class values must be (?:smaller than num_classes|non-negative)'
    - 'Received a label value of -?\d+ which is outside the valid range'
    - 'Target classes exceed model classes'
    - 'Model accepts \d+ classes labeled from'
    - 'Target \S+ is out of (?:upper|lower) bound'
    - 'The value of label\S{0,12} expected >= 0 and <'
    - 'p_in_data\[idx\] >= 0 && p_in_data\[idx\] < depth'
    - 'Illegal index value, Input\(input\) value should be'
    - 'Check failed: label_value [<>]=? '
    - 'Detected more unique values in `?(?:target|preds)`? than'
    - 'label\[i\] >= 0 && label\[i\] < '
  steps:
    - do: If no label of yours is that large, check the loss for NaN before the failure, and try the Paddle build for your CUDA version. The index may be corrupt.
      when: {stack: [paddle], text: 'Target -?\d{4,} is out|less than depth \(\d+\), but received \W?-?\d{4,}'}
    - do: Convert the masks to class ids counted from 0 (divide a black and white mask by 255), or pass `ignore_index=255` to the loss if 255 marks unlabelled pixels.
      when: {message: '(?:Target|label value of) 255\b'}
      topic: label-range
      final: true
    - do: If -1 marks ignored labels, pass `ignore_index=-1` to the loss, as PyTorch skips only -100 by default. If it is a class, renumber the labels from 0.
      when: {message: 'Target -1 is out'}
      final: true
    - do: 'Check the masks with `np.unique`: they must be single-channel, with class ids from 0 to one less than {{classes}}, background included. A value such as 255 needs `ignore_index`.'
      when: {text: 'SpatialClassNLL|NLLLoss2d|nll_loss2d|segmentation(?! fault)|deeplab|u-?net\b'}
    - do: Call `model.resize_token_embeddings(len(tokenizer))` after adding tokens. Their ids are beyond the model's output layer.
      when: {stack: [transformers, trl, peft], text: 'add_(?:special_)?tokens', not_text: 'resize_token_embeddings'}
    - do: 'Compare the smallest and largest label with {{classes}}: labels must run from 0 to one less. If they start at 1 or have gaps, renumber them. If you have more classes, raise it, in the last layer too. A marker such as 255 or -1 needs `ignore_index`.'
      topic: label-range
    - do: Set {{classes}} to your number of object classes plus one. SSD and R-CNN usually count the background as class 0.
      when: {text: '\bssd|multibox|r-?cnn', not_stack: [mmcv, detectron2, paddle]}
      topic: classes
  ask: [config, data-sample]
  examples:
    match:
      - 'IndexError: Target 10 is out of bounds.'
      - |
        /pytorch/aten/src/ATen/native/cuda/Loss.cu:250: nll_loss_forward_reduce_cuda_kernel_2d: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0 && t < n_classes` failed.
        RuntimeError: CUDA error: device-side assert triggered
    no_match:
      - 'IndexError: index 10 is out of bounds for dimension 0 with size 10'

- id: embedding-index-out-of-range
  kind: index
  title: an id is larger than the table that it is looked up in
  signatures:
    - 'index out of range in self'
    - 'index out of range: Tried to access index -?\d+ out of table'
    - 'RuntimeError: index out of range at'
    - 'srcIndex < srcSelectDimSize'
    - 'vectorized gather kernel index out of bounds'
    - 'indices\[[\d, ]+\] = -?\d+ is not in \[0, \d+\)(?=.{0,400}embedding)'
    - 'Variable value \(input\) of OP\(fluid\.layers\.embedding\) expected >= 0'
    - 'Assertion `?id < N`? failed'
    - 'Token id \d+ is out of vocabulary'
  steps:
    - do: Lower {{sequence_length}} to the model's limit (`n_positions` or `max_position_embeddings` in its config), and truncate longer inputs. The lookup that fails is the table of positions.
      when: {code: '\bwpe\(|position_embeddings\(|embed_positions\(|pos_emb\w{0,8}\('}
      topic: sequence-length
      final: true
    - do: Pass `token_type_ids` of only 0 and 1, or none at all for RoBERTa. The lookup that fails is the small table of segment types, not the vocabulary.
      when: {code: 'token_type_embeddings\('}
      final: true
    - do: Call `model.resize_token_embeddings(len(tokenizer))` after adding tokens. The new ids have no rows in the model's embedding yet.
      when: {text: 'add_(?:special_)?tokens|add(?:ed|ing) (?:\w+ ){0,3}tokens?\b|new tokens', not_text: 'resize_token_embeddings'}
      final: true
    - do: Install the framework version that the project names, and feed the ids as `int64`. An id this large is corrupt memory, not a token.
      when: {message: 'but got -?\d{10}'}
      topic: requirements
      final: true
    - do: If some inputs are longer than the model's maximum (512 tokens for BERT, 1024 for GPT-2), cut them with `truncation=True` and that `max_length`.
      when: {text: 'sequence length is longer|long(?:er)? (?:text|document|input|sentence|sequence)|\bbert|roberta|gpt-?2', not_code: 'word_embeddings\(|embed_tokens\(|\bwte\('}
      topic: sequence-length
    - Compare the largest id with the embedding's rows. If it is a token or category, use the vocabulary that the model was built with and rebuild cached data, or enlarge the table. If it is a position, truncate the input to the model's maximum length.
    - do: After adding tokens, a padding token included, call `model.resize_token_embeddings(len(tokenizer))`.
      when: {stack: [transformers, trl, peft], not_stack: [vllm, sglang], not_text: 'resize_token_embeddings'}
  ask: [traceback, changes]
  examples:
    match:
      - 'IndexError: index out of range in self'
      - |
        ../aten/src/ATen/native/cuda/Indexing.cu:1146: indexSelectLargeIndex: block: [12,0,0], thread: [0,0,0] Assertion `srcIndex < srcSelectDimSize` failed.
        RuntimeError: CUDA error: device-side assert triggered
    no_match:
      - 'IndexError: list index out of range'

- id: device-side-assert
  kind: index
  title: a check inside a GPU kernel failed, most often on a label or token id that is out of range
  explanation: Kernels run asynchronously, so the traceback may point at a later, innocent line.
  when: {not_text: 't < n_classes|srcSelectDimSize|(?:&& \W?|kernel )index out of bounds|input_val >= zero|probability tensor contains'}
  signatures:
    - 'device-side assert triggered'
    - 'cudaErrorAssert'
  symptoms:
    - 'device.side assert'
  steps:
    - do: If the model runs in float16, use bfloat16 or float32. The assertion is in sampling, which fails when the probabilities are NaN or all zero.
      when: {text: 'MultinomialKernel|torch\.multinomial'}
      final: true
    - do: If inputs can exceed the model's maximum length, truncate them, and use the tokenizer of the same checkpoint. A longer input or a larger id overruns an embedding.
      when: {text: 'tokeniz|\bbert|roberta|gpt|llama|qwen|input_ids', not_code: 'loss|onehot|one_hot|criterion'}
    - do: Make every class id in your labels lie between 0 and the number of classes minus one, and set {{classes}} to match your data. Markers such as -1 or 255 must be ignored or filtered out.
      when: {not_stack: [vllm, sglang], not_text: 'CausalLM|llama|qwen|\b[gp]r?po\b|policy', not_code: '\bw[pt]e\(|_embeddings\(|embed_(?:tokens|positions)\('}
    - do: Run once on the CPU, or with `CUDA_LAUNCH_BLOCKING=1`. The traceback then stops at the real line, and on the CPU the error names the bad index.
      topic: blocking-launch
      tried: 'CUDA_LAUNCH_BLOCKING'
  ask: [traceback, 'the `Assertion ... failed` lines printed before the traceback']
  link: https://docs.pytorch.org/docs/stable/notes/cuda.html
  examples:
    match:
      - 'RuntimeError: CUDA error: device-side assert triggered'
    no_match:
      - 'RuntimeError: CUDA error: an illegal memory access was encountered'

- id: gather-index-out-of-range
  kind: index
  title: an index points outside the tensor that it reads or writes
  signatures:
    - 'index < sizes\[i\] && "?index out of bounds'
    - 'idx_dim >= 0 && idx_dim < index_size'
    - 'scatter gather kernel index out of bounds'
    - 'indexValue >= 0 && indexValue < (?:src|tensor)\.sizes\[dim\]'
    - 'dstIndex < dstAddDimSize'
    - 'Invalid index in (?:gather|scatter)'
    - 'index_value >= 0 && index_value < input_dims\[j\]'
    - 'The index is out of bounds, please check whether the dimensions of index and input'
    - '\] = -?\d+ is not in \[0, \d+\)'
    - 'does not index into (?:param|shape)'
    - 'Indices are not valid \(out of bounds\)'
    - 'is out of bounds: need 0 <= index <'
  steps:
    - do: If the input is a sequence, keep it within {{limit}} items by truncating or splitting it. The failing index equals its position, and the table has only {{limit}} rows.
      when: {message: 'indices\[(?:\d+,)?(\d+)\] = \1 is not in \[0, (?P<limit>\d+)\)'}
      final: true
    - do: If the code was written for a GPU, run it on one, or clip the indices with `tf.clip_by_value`. TensorFlow ignores indices out of range on a GPU and fails on a CPU.
      when: {message: 'does not index into'}
      final: true
    - do: The index {{id}} is looked up among only {{limit}} entries. If {{limit}} is your vocabulary size or number of classes, raise it, or encode the data with the model's own vocabulary. If it is a maximum length, truncate or split long inputs.
      when: {message: '\] = (?P<id>\d+) is not in \[0, (?P<limit>[1-9]\d{0,9})\)'}
      final: true
    - do: Compare the largest index with the size of the axis that it indexes. Labels must count from 0 and stay below {{classes}}, with no -1 or 255. Indices made from coordinates or positions overrun when an annotation leaves the input, or the input's size is not the configured one.
      when: {not_stack: [megatron, vllm, sglang]}
      topic: labels
    - do: If the indices are a graph's edges, number its nodes from 0 and give each a feature row. `edge_index.max()` must be below the number of nodes.
      when: {text: 'edge_index|torch.geometric'}
    - do: Run the failing batch on the CPU, where the error names the index and the real line. On a GPU the traceback points at a later call.
      when: {text: 'Assertion .{0,120}failed', not_stack: [paddle, megatron, vllm, sglang]}
      topic: blocking-launch
      tried: 'CUDA_LAUNCH_BLOCKING'
  ask: [traceback, data-sample]
  examples:
    match:
      - '../aten/src/ATen/native/cuda/ScatterGatherKernel.cu:144: operator(): block: [0,0,0], thread: [1,0,0] Assertion `idx_dim >= 0 && idx_dim < index_size && "index out of bounds"` failed.'
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: indices[2] = [2, 9] does not index into param shape [4,9]'
    no_match:
      - 'IndexError: tuple index out of range'

- id: top-k-too-large
  kind: index
  title: more top entries were requested than there are
  signatures:
    - 'selected index k out of range'
    - 'k not in range for dimension'
    - 'input must have at least k columns'
    - 'kth\(=-?\d+\) out of bounds'
  steps:
    - do: Change `topk=(1, 5)` in the accuracy call to a `k` no larger than your number of classes. Top-5 accuracy needs at least five.
      when: {code: 'maxk|accuracy'}
      final: true
    - Limit `k` to the candidates that there are, with `min(k, x.shape[-1])`. A small input, or few classes, boxes or points, gives fewer than the setting asks for.
  ask: [traceback, config]
  examples:
    match:
      - 'RuntimeError: selected index k out of range'
    no_match:
      - 'IndexError: list index out of range'

- id: index-out-of-range
  kind: index
  title: an index is outside the range of an array
  default: true
  broad: true
  signatures:
    - 'index \d+ is out of bounds for (?:axis|dimension|dim) (?:\d+ )?with size [1-9]'
    - 'index -\d+ is out of bounds for (?:axis|dimension|dim) (?:\d+ )?with size [1-9]'
    - 'index \d+ is out of bounds for dimension \d+ with size 0'
    - 'index -?\d+ out of range for tensor of size'
    - 'slice index -?\d+ of dimension \d+ out of bounds'
    - 'start \(\d+\) \+ length \(\d+\) exceeds dimension size'
    - 'index \d+ is out of bounds for axis [1-9] with size 0'
    - 'invalid argument \d: out of range'
    - 'Index \d+ out of range for dataset of size'
    - 'single positional indexer is out-of-bounds'
    - 'positional indexers are out-of-bounds'
  symptoms:
    - '(?:index|indices|label|target)\w{0,12} (?:is |are )?out of bounds'
    - '标签(?:越界|超出范围)'
  steps:
    - do: Set `pad_token_id` and `eos_token_id` to ids of this model's own tokenizer. The configured one lies beyond its vocabulary.
      when: {code: '(?:eos|pad)_token_id[^\n]{0,200}\Z'}
      final: true
    - do: If the array holds boxes, check that the annotations are read, and skip samples that have none. It is empty here.
      when: {message: 'with size 0', text: '\bb?box|anchor|detect(?:ion|or|ron)|yolo|\bssd|rcnn|检测'}
      final: true
    - do: If your annotations have another number of keypoints than the default, set it in the config, with the flip pairs and skeleton that go with it.
      when: {code: 'keypoint|joint|\bkpt|flip'}
    - do: If that axis is the channels, convert the input to as many as the code expects (RGB images, stereo audio). It has only one.
      when: {message: 'index [12] is out of bounds for (?:axis|dimension) [12] with size 1\b', text: 'audio|\.wav|gr[ae]y'}
    - do: Index {{index}} is used on an axis of {{size}}. If {{size}} is your number of classes, labels must count from 0, and the class count and names list must agree. If it is an input's side or length, an annotation lies outside it. If a per-GPU batch, try one GPU.
      when: {message: 'index (?P<index>-?\d+) is out of bounds for \w+ (?:\d+ )?with size (?P<size>[1-9]\d*)'}
      topic: label-range
      final: true
    - 'See how long the indexed axis really is. If it is empty, a file, filter or batch gave no items: check the data, and skip that case. If it is just too short, make the config''s count (classes, length, batch size) fit the data, counting ids from 0.'
  ask: [traceback, changes]
  examples:
    match:
      - 'IndexError: index 7 is out of bounds for axis 0 with size 7'
    no_match:
      - 'IndexError: list index out of range'
