- id: modified-in-place
  kind: autograd
  title: a tensor that the backward pass needs was changed in place
  signatures:
    - 'modified by an in-?place operation'
    - 'needed for gradient computation has been modified'
    - 'Assigning to NDArrays that are already in a computational graph'
    - 'Inplace operations \(\+=, -=, x\[:\]=, etc\) are not supported when recording'
    - 'received tensor_version:\d+ != wrapper_version_snapshot'
  steps:
    - do: If an `optimizer.step()` comes between two `backward()` calls, move it after both, or repeat the forward pass. It changes weights that the second still needs, which PyTorch refuses since 1.5.
      when: {not_stack: [tensorflow, keras, jax, paddle, mxnet, caffe, caffe2, darknet], text: 'GANs?\b|discriminator|\bnet_?[DG]\b|\b(?:dis|gen|[dg])_loss|\b(?:loss|err)_?[DG]\b|optimizer_?[DG]\b|critic|actor_loss|policy_loss|retain_graph ?= ?True', not_message: 'of (?:Relu|LeakyRelu|Sigmoid)|LongTensor'}
      topic: step-order
    - do: If the project was written for PyTorch 1.4 or older, installing that version also avoids the error. It did not check optimizer steps.
      when: {text: 'GANs?\b|discriminator|\bnet_?[DG]\b|\b(?:dis|gen|[dg])_loss|\b(?:loss|err)_?[DG]\b|optimizer_?[DG]\b|critic|actor_loss|policy_loss', message: 'is at version', not_message: 'of (?:Relu|LeakyRelu|Sigmoid)|LongTensor', not_stack: [transformers, trl, peft, lightning]}
      topic: torch-version
    - do: Pass `broadcast_buffers=False` to `DistributedDataParallel` (`forward_sync_buffers=False` from PyTorch 2.13). When the model runs twice before one backward pass, DDP overwrites its buffers in between.
      when: {stack: [ddp], message: 'Tensor \[\d+\]\] is at|LongTensor \[1, \d+\]\] is at'}
    - do: Set `inplace=False` on the ReLU and dropout layers, and write `out = out + residual` for `out += residual`. A ReLU's output is overwritten before the backward pass reads it.
      when: {message: 'of (?:Leaky)?Relu'}
      final: true
    - do: If you call `backward()` more than once on one forward pass, do so before any `optimizer.step()`. The changed tensor looks like a layer's weight, which a step overwrites.
      when: {message: 'of (?:TBackward|AsStrided)|\[\d+, \d+, \d, \d\]\] is at'}
      topic: step-order
    - 'Replace in-place operations in the forward pass: `x = x + y` for `x += y`, `inplace=False` in activations and dropout, and `.clone()` before assigning to a slice.'
    - do: To find the line, run once with `torch.autograd.set_detect_anomaly(True)`. It prints the forward operation whose tensor was changed afterwards.
      when: {not_stack: [tensorflow, tf1, keras, jax, paddle, mxnet, caffe, darknet], not_text: 'Traceback of forward call'}
      tried: 'detect_anomaly'
  ask: [traceback, versions]
  link: https://docs.pytorch.org/docs/stable/notes/autograd.html
  examples:
    match:
      - 'RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation: [torch.FloatTensor [8, 4]], which is output 0 of ReluBackward0, is at version 1; expected version 0 instead.'
    no_match:
      - 'RuntimeError: a leaf Variable that requires grad is being used in an in-place operation.'

- id: in-place-on-leaf-or-view
  kind: autograd
  title: a parameter or a view was changed in place while gradients were being recorded
  signatures:
    - 'leaf Variable that requires grad (?:is being|has been) used in an in-?place operation'
    - 'is a view and (?:is being|its base or another view of its base has been) modified in-?place'
    - 'A view was created in no_grad mode and is being modified inplace'
    - 'leaf variable has been moved into the graph interior'
    - 'that doesn''t stop gradient can''t use inplace strategy'
  steps:
    - do: If this line sets weights or an input that you optimise, put it under `with torch.no_grad():`, or change `.data` instead.
      when: {message: 'leaf Variable', not_frames: 'in forward\s*\Z'}
    - do: Run inference under `with torch.no_grad():`, or `.clone()` the predictions before changing them. The post-processing edits a view of the output in place.
      when: {frames: 'nms|non_max|post_?process|(?:detect|predict|demo)\.py'}
      final: true
    - Write the failing line out of place, `x = x * y` for `x *= y`, or `.clone()` the tensor first. Newer PyTorch refuses more in-place changes than older releases did.
  ask: [traceback, versions]
  examples:
    match:
      - 'RuntimeError: a view of a leaf Variable that requires grad is being used in an in-place operation.'
    no_match:
      - 'RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation'

- id: backward-twice
  kind: autograd
  title: the backward pass ran twice through the same graph
  signatures:
    - 'Trying to backward through the graph a second time'
    - 'backward through the graph a second time'
    - 'A non-persistent GradientTape can only be used to compute one set of gradients'
    - 'GradientTape\.gradient can only be called once on non-persistent tapes'
  steps:
    - do: Open the tape with `tf.GradientTape(persistent=True)`, or use one tape for each gradient.
      when: {message: 'GradientTape'}
      final: true
    - do: If your step calls `backward()` itself, remove that, or turn off the trainer's own backward pass (its callback, or automatic optimisation).
      when: {text: 'catalyst|BackwardCallback|training_step|handle_batch|is_train_loader'}
    - do: If one network's output feeds another that has its own `backward()`, as a generator's feeds a discriminator, pass it on with `.detach()`.
      when: {text: '(?<![a-z])(?:\w{0,8}(?-i:GAN)|gan)s?\b|discriminator|\bnet_?[DG]\b|\b(?:dis|gen|[dg])_loss|\b(?:loss|err)_?[DG]\b|optimizer_?[DG]\b|critic|actor_loss|policy_loss'}
    - If a tensor is carried from one step to the next or computed once before the loop, such as a hidden state or a running loss, call `.detach()` on it.
    - do: Where two losses share one forward pass, add them and call `backward()` once, or give the first call `retain_graph=True`.
      tried: 'retain_graph'
  ask: [traceback, the training loop]
  examples:
    match:
      - 'RuntimeError: Trying to backward through the graph a second time (or directly access saved tensors after they have already been freed).'
    no_match:
      - 'RuntimeError: grad can be implicitly created only for scalar outputs'

- id: loss-without-gradient
  kind: autograd
  title: the loss is not connected to any trainable weight
  explanation: Everything before it is frozen, gradients are switched off, or the graph was cut on the way.
  signatures:
    - 'does not require grad and does not have a grad_fn'
    - 'there are no graph nodes that require computing gradients'
    - 'No inf checks were recorded (?:for this optimizer|prior to update)'
    - 'Cannot differentiate node because it is not in a computational graph'
  steps:
    - do: Load the adapter with `is_trainable=True` in `from_pretrained`. By default a saved adapter is loaded frozen, for inference.
      when: {text: 'PeftModel\w{0,30}\.from_pretrained', not_text: 'is_trainable ?= ?True'}
      final: true
    - do: If gradient checkpointing is on, call `model.enable_input_require_grads()` before training, or use `use_reentrant=False`. With frozen embeddings, the reentrant kind cuts the graph.
      when: {text: 'lora|peft|checkpointing', not_text: 'checkpointing\W{1,4}False|use_checkpoint\b', not_message: 'No inf checks'}
      tried: 'enable_input_require_grads'
    - do: Pass `use_reentrant=False` to `torch.utils.checkpoint.checkpoint`, or turn checkpointing off. With frozen early layers, the reentrant kind cuts the graph.
      when: {text: 'use_checkpoint\b|utils\.checkpoint'}
      tried: 'use_reentrant'
    - do: Build the optimizer after the last change to the model, from the parameters that are being trained. None of those that it holds received a gradient.
      when: {message: 'No inf checks'}
      final: true
    - do: Run the forward pass and the loss inside `with autograd.record():`.
      when: {message: 'not in a computational graph'}
      final: true
    - do: Wrap this part in `with torch.enable_grad():`. It takes a gradient during evaluation, where gradients are switched off.
      when: {code: 'autograd\.grad\(|\bgrad\(', frames: 'valid|eval|test|predict'}
      final: true
    - Check that the weights to train have `requires_grad=True`, and that the forward pass is not under `torch.no_grad()` or `inference_mode()`.
    - 'Look for what cuts the graph before the loss: `.detach()`, `.item()`, `.numpy()`, `argmax`, a new `torch.tensor(...)`, or a constant returned for an empty batch.'
    - do: If the project's code is unchanged, install the PyTorch version that it was tested with.
      topic: requirements
  ask: [traceback, the code that computes the loss]
  link: https://docs.pytorch.org/docs/stable/notes/autograd.html
  examples:
    match:
      - 'RuntimeError: element 0 of tensors does not require grad and does not have a grad_fn'
    no_match:
      - 'RuntimeError: Can''t call numpy() on Tensor that requires grad. Use tensor.detach().numpy() instead.'

- id: no-gradients-provided
  kind: autograd
  title: TensorFlow found no path from the loss to the variables
  signatures:
    - 'No gradients provided for any variable'
    - 'An operation has `?None`? for gradient'
    - 'Variable .{1,200} has `?None`? for gradient'
  steps:
    - do: 'If you train with `fit`, check that it gets targets: a generator or data set must yield a tuple `(inputs, targets)`, not a list, and `compile` needs a loss.'
      when: {message: 'No gradients provided', not_text: 'tape\.gradient\((?!loss, trainable_var)|sess\.run|\.minimize\(loss\)|check your graph'}
    - do: If you use `tf.GradientTape`, run both the forward pass and the loss inside it. Anything computed outside, or through `model.predict`, has no gradient.
      when: {text: 'GradientTape'}
    - If you wrote the loss or a layer, remove any `argmax`, `round`, cast to integers or NumPy call between the weights and the loss. Each cuts the gradient.
    - do: If the project is unchanged, install the TensorFlow and Keras versions that it names.
      when: {message: 'No gradients provided', stack: [keras]}
      topic: tensorflow-version
  ask: [traceback, the code that computes the loss]
  link: https://www.tensorflow.org/guide/autodiff
  examples:
    match:
      - 'ValueError: No gradients provided for any variable: [''dense/kernel:0'', ''dense/bias:0''].'
    no_match:
      - 'LookupError: No gradient defined for operation ''Round'' (op type: Round)'

- id: operation-without-gradient
  kind: autograd
  title: an operation on the way to the loss has no gradient
  signatures:
    - 'No gradient defined for operation'
    - 'gradient registry has no entry for'
    - 'Gradient for \w+ is not implemented'
    - 'derivative for ''?[\w:.]+''? is not implemented'
    - 'Trying to backward through \S+ but no autograd formula was registered'
    - 'Differentiation rule for ''\w+'' not implemented'
    - 'Reverse-mode differentiation does not work for lax\.while_loop'
    - 'doesn''t support calculate data gradient'
    - 'is non-differentiable because it didn''t register FGradient'
  steps:
    - do: Run the attention under `with torch.nn.attention.sdpa_kernel(SDPBackend.MATH):`. The fused kernels have no second derivative.
      when: {message: 'derivative for \S{0,20}scaled_dot_product', versions: {torch: '>=2.3'}}
      final: true
    - do: Run the RNN under `with torch.backends.cudnn.flags(enabled=False):`. cuDNN's kernel has no second derivative.
      when: {message: 'cudnn_rnn_backward'}
      final: true
    - do: Replace the loop with `jax.lax.scan`, or with a `fori_loop` whose bounds are static.
      when: {message: 'lax\.while_loop'}
      final: true
    - do: If nothing before this operation is trained, as with the indices of an embedding, wrap its input in `mx.sym.BlockGrad(...)`.
      when: {stack: [mxnet]}
      final: true
    - If nothing before this operation is trained, stop the gradient at its input (`tf.stop_gradient`, `.detach()`), or move it into the input pipeline.
    - If gradients must pass through the operation, replace it with a differentiable one, or write its gradient with `tf.custom_gradient` or `torch.autograd.Function`.
  ask: [traceback, versions]
  examples:
    match:
      - 'LookupError: No gradient defined for operation ''Round'' (op type: Round)'
      - 'RuntimeError: derivative for aten::_scaled_dot_product_efficient_attention_backward is not implemented'
    no_match:
      - 'ValueError: No gradients provided for any variable: [''dense/kernel:0''].'

- id: loss-not-scalar
  kind: autograd
  title: the gradient was asked of a tensor with more than one element
  signatures:
    - 'grad can be implicitly created only for scalar outputs'
    - 'Gradient only defined for scalar-output functions'
  steps:
    - do: Return `(loss, rest)` from the function with a scalar loss, and pass `has_aux=True`.
      when: {message: 'scalar-output functions'}
      final: true
    - Call `loss.mean().backward()`. The loss has one value for each GPU under `DataParallel`, or for each sample with `reduction="none"`.
  ask: [traceback]
  examples:
    match:
      - 'RuntimeError: grad can be implicitly created only for scalar outputs'
    no_match:
      - 'RuntimeError: element 0 of tensors does not require grad and does not have a grad_fn'

- id: input-not-in-graph
  kind: autograd
  title: a gradient was asked for a tensor that autograd has not tracked to the output
  signatures:
    - 'appears to not have been used in the graph'
    - 'One of the differentiated Tensors does not require grad'
  steps:
    - If NumPy, an outside library or `.detach()` lies between that tensor and the output, replace it with torch operations. Autograd cannot follow those.
    - Call `x.requires_grad_()` before the forward pass, and give `autograd.grad` that same tensor, not a slice or copy of it and no frozen parameter.
  ask: [traceback, the code that computes the gradient]
  examples:
    match:
      - 'RuntimeError: One of the differentiated Tensors appears to not have been used in the graph. Set allow_unused=True if this is the desired behavior.'
    no_match:
      - 'RuntimeError: element 0 of tensors does not require grad and does not have a grad_fn'

- id: tensor-needs-detach
  kind: autograd
  title: a tensor that is still part of the gradient graph was converted or copied
  signatures:
    - 'Can''t call numpy\(\) on (?:Tensor|Variable) that requires grad'
    - 'Only (?:Tensors|Variables) created explicitly by the user \(graph leaves\) support the deepcopy protocol'
    - 'Cowardly refusing to serialize non-leaf tensor which requires_grad'
  steps:
    - do: Copy the model before its first forward pass, or `.detach()` the outputs stored on it. The old `weight_norm` stores one too, and `parametrizations.weight_norm` does not.
      when: {message: 'deepcopy protocol'}
      final: true
    - Call `.detach().cpu().numpy()` on the tensor in the last line of your own code, or run that evaluation under `torch.no_grad()`.
  ask: [traceback]
  examples:
    match:
      - 'RuntimeError: Can''t call numpy() on Tensor that requires grad. Use tensor.detach().numpy() instead.'
    no_match:
      - 'TypeError: can''t convert cuda:0 device type tensor to numpy. Use Tensor.cpu() to copy the tensor to host memory first.'

- id: inference-tensor-in-training
  kind: autograd
  title: a tensor made in inference mode was used outside it
  explanation: >-
    Tensors created under `torch.inference_mode()` can never be saved for a backward pass or changed in place
    afterwards. Caches filled during validation are a common source.
  signatures:
    - 'Inference tensors cannot be saved for backward'
    - 'Inplace update to inference tensor outside InferenceMode'
    - 'Setting requires_grad=True on inference tensor outside InferenceMode'
    - 'Inference tensors do not track version counter'
  steps:
    - do: Pass `inference_mode=False` to the `Trainer`, so that validation runs under `no_grad` instead.
      when: {stack: [lightning]}
    - Use `torch.no_grad()` in place of `torch.inference_mode()` where the tensor is created, or `.clone()` it outside inference mode.
  ask: [traceback]
  examples:
    match:
      - 'RuntimeError: Inference tensors cannot be saved for backward. To work around you can make a clone to get a normal tensor and use it in autograd.'
    no_match:
      - 'RuntimeError: element 0 of tensors does not require grad and does not have a grad_fn'

- id: checkpoint-recompute-differs
  kind: autograd
  title: gradient checkpointing recomputed something different from the forward pass
  explanation: >-
    A checkpointed block runs again during the backward pass, and must produce tensors of the same number, shape and
    type.
  signatures:
    - 'Recomputed values for the following tensors have different metadata'
    - 'A different number of tensors was saved during the original forward and recomputation'
    - 'trying to save more tensors during recomputation than during the original forward pass'
  steps:
    - do: 'Under ZeRO-3, set `gradient_checkpointing_kwargs={"use_reentrant": True}`, or use ZeRO-2. ZeRO-3 releases frozen weights before they are recomputed.'
      when: {stack: [deepspeed]}
    - do: Turn activation checkpointing off, or keep the MoE router out of the checkpointed block. Routing can differ on the second run, which changes what the experts save.
      when: {text: '\bmoe\b|mixtral|experts'}
    - do: Set `use_cache=False` while training. A key-value cache grows on the second run.
      when: {stack: [transformers, trl, peft], not_text: 'use_cache\W{1,4}False'}
    - Checkpoint with `use_reentrant=True`, which does not compare the two runs, or turn gradient checkpointing off.
  ask: [traceback, config, versions]
  link: https://docs.pytorch.org/docs/stable/checkpoint.html
  examples:
    match:
      - 'torch.utils.checkpoint.CheckpointError: torch.utils.checkpoint: Recomputed values for the following tensors have different metadata than during the forward pass.'
    no_match:
      - 'RuntimeError: Trying to backward through the graph a second time'

- id: gradient-graph-misuse
  kind: autograd
  title: the gradients could not be computed
  explanation: >-
    Something in the forward pass or the training step does not fit the way that the framework records gradients.
  default: true
  broad: true
  signatures:
    - 'can''t optimize a non-leaf Tensor'
    - 'you can only change requires_grad flags of leaf variables'
    - 'only Tensors of floating point (?:and complex )?dtype can require gradients'
    - 'cannot register a hook on a tensor that doesn''t require gradient'
    - 'can''t retain_grad on Tensor that has requires_grad=False'
    - 'returned an (?:invalid gradient at index|incorrect number of gradients)'
    - 'checkpoint(?:ing)? is (?:not |in)compatible with \.grad\(\)'
    - 'none of output has requires_grad=True'
    - 'is not allowed on (?:a )?Tensor created from \.data or \.detach\(\)'
    - 'Invalid tape state'
    - 'grad requires real- or complex-valued (?:inputs|outputs)'
    - 'has not been updated by backward since last `?step'
    - 'assert not \w+\.requires_grad'
    - 'nn criterions don''t compute the gradient w\.r\.t\.'
    - 'Mismatch in shape: grad_output'
    - 'is not differentiable with respect to argument'
  symptoms:
    - 'gradients? (?:are|is) (?:always |all )?None'
    - '梯度(?:为|是|全是) ?None'
  steps:
    - do: Create the tensor that you optimise directly on its device, as `nn.Parameter(value.detach().to(device))`. Any operation on a leaf, even `.cuda()`, returns a non-leaf.
      when: {message: 'non-leaf Tensor|flags of leaf variables'}
      final: true
    - do: Pass `use_reentrant=False` to `torch.utils.checkpoint.checkpoint`.
      when: {message: 'compatible with \.grad\(\)|none of output has requires_grad'}
      final: true
    - do: Call `.detach()` on the loss's target, or swap the arguments if the prediction comes second. This version computes no gradient for targets.
      when: {text: 'assert not \w+\.requires_grad|criterions don''t compute'}
      final: true
    - do: Set `requires_grad` only on floating-point tensors. Integer ids and quantised weights cannot be trained.
      when: {message: 'only Tensors of floating point'}
      final: true
    - do: Register the hook only `if x.requires_grad`, or run this pass outside `torch.no_grad()` with the layer unfrozen.
      when: {message: 'register a hook|retain_grad'}
      final: true
    - Run once with anomaly detection or on a single step, to find the forward line behind the failing gradient.
  ask: [traceback, versions]
  examples:
    match:
      - 'ValueError: can''t optimize a non-leaf Tensor'
    no_match:
      - 'RuntimeError: grad can be implicitly created only for scalar outputs'

- id: rnn-backward-in-eval-mode
  kind: autograd
  title: the recurrent layers were in evaluation mode during the forward pass
  signatures:
    - 'cudnn RNN backward can only be called in training mode'
  steps:
    - Call `model.train()` before the forward pass, also after each validation. cuDNN keeps nothing for the backward pass in evaluation mode.
    - To take gradients in evaluation mode, run the RNN under `with torch.backends.cudnn.flags(enabled=False):`.
  examples:
    match: ['RuntimeError: cudnn RNN backward can only be called in training mode']
    no_match: ['RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED']

- id: graph-gradients-in-eager-mode
  kind: autograd
  title: gradient code in the style of TensorFlow 1 is running under TensorFlow 2
  signatures:
    - 'tf\.gradients is not supported when eager execution is enabled'
    - '`?tape`? is required when a `?Tensor`? loss is passed'
    - 'Connecting to invalid output \d+ of source node'
  steps:
    - do: Call `tf.compat.v1.experimental.output_all_intermediates(True)` before building the model, or leave eager execution on. Loops lose values that their gradients need in TensorFlow 2's graph mode.
      when: {message: 'invalid output'}
      final: true
    - do: Call `tf.compat.v1.disable_eager_execution()` before building the model, or install the TensorFlow 1.x that the code was written for.
      when: {not_message: 'tape.? is required'}
      tried: 'disable_eager'
    - do: 'Pass `minimize` a function that computes the loss, or the tape that recorded it: `optimizer.minimize(loss, variables, tape=tape)`.'
      when: {message: 'tape.? is required'}
    - To stay in eager mode, compute the loss inside `with tf.GradientTape() as tape:` and use `tape.gradient`.
  examples:
    match: ['RuntimeError: tf.gradients is not supported when eager execution is enabled. Use tf.GradientTape instead.']
    no_match: ['ValueError: No gradients provided for any variable']

- id: unscale-called-twice
  kind: autograd
  title: the gradients are unscaled twice in one step
  signatures:
    - 'unscale_\(\) has already been called on this optimizer'
  steps:
    - do: Upgrade to `"transformers>=4.31"` and a matching accelerate. The trainer of 4.30 does this at the end of an epoch under gradient accumulation.
      when: {frames: 'transformers/trainer', versions: {transformers: '<4.31'}}
      final: true
      topic: transformers-version
    - do: 'Unscale and clip only once for each optimizer step: with gradient accumulation, in the same branch as `scaler.step` and `scaler.update`, or under `if accelerator.sync_gradients:`.'
      when: {not_frames: 'transformers/trainer'}
      final: true
  examples:
    match:
      - 'RuntimeError: unscale_() has already been called on this optimizer since the last update().'
    no_match:
      - 'ValueError: Attempting to unscale FP16 gradients.'
