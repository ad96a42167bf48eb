- id: cpu-and-gpu-tensors
  kind: device
  title: some tensors are on the CPU and others on the GPU
  explanation: All inputs of an operation must be on one device, and PyTorch does not move them by itself.
  signatures:
    - 'Expected all tensors to be on the same device.{0,90}\bcpu\b'
    - 'Input type \((?:torch\.\w+Tensor|CPU\w+)\) and weight type \((?:torch\.cuda\.|CUDA|MPS)'
    - 'Input type \((?:torch\.cuda\.|CUDA|MPS)\w+\) and weight type \((?:torch\.\w+Tensor|CPU\w+)\)'
    - 'Expected object of (?:backend|device type) (?:CPU|CUDA) but got (?:backend|device type)'
    - 'expected (?:device|backend) cpu (?:and dtype \w+ )?but got (?:device|backend) cuda'
    - 'expected (?:device|backend) cuda\S* (?:and dtype \w+ )?but got (?:device|backend) cpu'
    - 'type torch\.cuda\.\w+Tensor but (?:found (?:a )?type|got) torch\.\w+Tensor'
    - 'type torch\.\w+Tensor but (?:found (?:a )?type|got) torch\.cuda\.\w+Tensor'
    - 'is on CPU, ?but expected (?:it|them) to be on GPU'
    - 'Input, output and indices must be on the current device'
    - 'indices should be either on cpu or on the same device as the indexed tensor'
    - 'Input and (?:parameter|hidden) tensors are not at the same device'
    - 'All input tensors must be on the same device\. Received (?:cpu|cuda:\d+ and cpu)'
    - 'cannot be accessed from Triton \(cpu tensor\?\)'
    - 'Placeholder storage has not been allocated on MPS device'
    - 'is on cpu but expected on mps'
  steps:
    - do: >-
        Move the index to the tensor that it indexes: `t[index.to(t.device)]`. PyTorch before 1.13 allowed the mix.
      when: {text: 'indices should be either on cpu'}
    - do: >-
        On a Mac, a trainer may pick `mps` while other code assumes the CPU. Use `model.device` for the inputs, or
        turn MPS off (`use_cpu=True` in `TrainingArguments`).
      when: {stack: [mps]}
    - do: If a helper, such as a model summary or an export, makes the input for you, pass it the model's device.
      when: {text: 'summary\(|torchsummary|onnx\.export|jit\.trace'}
    - do: If it fails only on resuming, move the model to the GPU before you build the optimizer and load its state.
      when: {text: 'resum', frames: 'optim'}
    - 'Move the model, any loss module that has weights, and every input to one device. For a tensor, keep the result: `x = x.to(device)`.'
    - do: If the failing line makes a new tensor, give it `device=x.device`. `model.to()` moves only parameters, buffers and registered layers.
      when: {not_stack: [mps]}
    - do: >-
        With `device_map`, send the inputs to `model.device`, and look for `cpu` or `disk` in `model.hf_device_map`:
        offloaded layers cannot be trained.
      when: {text: 'device_map'}
    - do: To run on the CPU alone, set `CUDA_VISIBLE_DEVICES=""` before Python starts or imports torch, and restart a notebook's kernel after changing it.
      when: {text: '(?:want|like|trying|need) to (?:use|run|train)[^.\n]{0,20}\bcpu\b|cpu.only|only (?:the )?cpu\b|no.cuda|CUDA_VISIBLE_DEVICES\W{1,6}(?:-1|""|\x27\x27)'}
  ask: [traceback, command]
  link: https://docs.pytorch.org/docs/stable/notes/cuda.html
  examples:
    match:
      - 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!'
      - 'RuntimeError: Expected all tensors to be on the same device, but got index is on cpu, different from other tensors on cuda:0 (when checking argument in method wrapper_CUDA__index_select)'
      - 'RuntimeError: Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the same'
    no_match:
      - 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:1 and cuda:0!'

- id: tensors-on-two-gpus
  kind: device
  title: tensors on two different GPUs meet in one operation
  explanation: Part of the model or the data is tied to one GPU while the computation runs on another.
  signatures:
    - 'found at least two devices, cuda:\d+ and cuda:\d+'
    - 'is on cuda:\d+, different from other tensors on cuda:\d+'
    - 'to have the same device as tensor for argument'
    - 'arguments are located on different GPUs'
    - 'expected device cuda:\d+ but got device cuda:\d+'
    - 'All input tensors must be on the same device\. Received cuda:\d+ and cuda'
    - 'loaded (?:in|with) (?:8-bit|4-bit|8-bit or 4-bit) precision on a different device than the one you''re training on'
  steps:
    - If one GPU is enough, choose it with `CUDA_VISIBLE_DEVICES` and call it `cuda:0` in the code.
    - do: >-
        Under `torchrun` or `accelerate launch`, drop `device_map="auto"` and give each process its own GPU:
        `device_map={"": int(os.environ["LOCAL_RANK"])}`.
      when: {stack: [transformers, accelerate, peft, trl]}
    - >-
      Replace a bare `.cuda()` or a fixed `cuda:0` inside the model and the loss with `.to(x.device)`, and keep
      constant tensors in `register_buffer`.
    - do: >-
        With `DataParallel`, put the model on the first GPU of `device_ids`, wrap it once, and call the wrapper
        itself.
      when: {stack: [data-parallel]}
    - do: >-
        When the model is split over GPUs, move each tensor to the device of the layer that takes it, and the labels
        to the device of the logits.
      when: {not_stack: [data-parallel, ddp]}
  ask: [traceback, command]
  examples:
    match:
      - 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:1 and cuda:0!'
    no_match:
      - 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!'

- id: optimizer-state-on-other-device
  kind: device
  title: the optimizer's state is on a different device than the weights
  explanation: This usually follows a resume in which the state was loaded before the model moved to its GPU.
  when: {frames: 'optim/(?:adam|adamw|sgd|rmsprop|adagrad|adadelta|adamax|radam|_?functional)\.py in (?:_single_tensor|_multi_tensor|_fused|adam|sgd|rmsprop)\w*\s*\Z|optim/(?:adam|adamw|sgd|rmsprop)\.py in step\s*\Z'}
  signatures:
    - 'Expected all tensors to be on the same device'
    - 'expected (?:device|backend) (?:cpu|cuda)\S* (?:and dtype \w+ )?but got (?:device|backend) (?:cpu|cuda)'
    - 'type torch\.\w+Tensor but (?:found type|got) torch\.cuda\.\w+Tensor'
    - 'type torch\.cuda\.\w+Tensor but (?:found type|got) torch\.\w+Tensor'
  steps:
    - >-
      Keep this order: move the model to its device, create the optimizer, and then call
      `optimizer.load_state_dict(...)`, which puts the state next to the weights.
    - Load the checkpoint with `map_location="cpu"`, and do not move the model again after the optimizer has state.
  ask: [traceback, the code that resumes the run]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "train.py", line 80, in <module>
            optimizer.step()
          File "/opt/venv/lib/python3.10/site-packages/torch/optim/adam.py", line 344, in _single_tensor_adam
            exp_avg.mul_(beta1).add_(grad, alpha=1 - beta1)
        RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!
    no_match:
      - 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!'

- id: gpu-tensor-needed-on-cpu
  kind: device
  title: a GPU tensor was passed to code that needs it on the CPU
  explanation: NumPy, plotting libraries and a few PyTorch arguments read only host memory.
  signatures:
    - 'can''t convert \S+ (?:device type )?tensor to numpy(?<!meta device type tensor to numpy)'
    - '''lengths'' argument should be a 1D CPU int64 tensor'
    - 'cannot pin ''[\w.]+'' only dense CPU tensors can be pinned'
    - 'Implicit conversion to a NumPy array is not allowed'
  steps:
    - do: 'Copy it to the host first: `tensor.detach().cpu().numpy()`. For a list of tensors, do so for each item.'
      when: {text: 'tensor to numpy'}
    - do: Pass `lengths.cpu()` to `pack_padded_sequence`. PyTorch has required that since 1.7.
      when: {text: '1D CPU int64 tensor'}
    - do: >-
        Keep the data set's tensors on the CPU and move each batch in the loop, or pass `pin_memory=False` to the
        `DataLoader`.
      when: {text: 'only dense CPU tensors'}
    - do: Copy a CuPy array to the host with `array.get()`.
      when: {text: 'Implicit conversion to a NumPy'}
    - >-
      If the failing line is in a library, find the last frame in your own code, and move the values that it passes
      to the CPU.
  ask: [traceback]
  examples:
    match:
      - 'TypeError: can''t convert cuda:0 device type tensor to numpy. Use Tensor.cpu() to copy the tensor to host memory first.'
      - 'RuntimeError: ''lengths'' argument should be a 1D CPU int64 tensor, but got 1D cuda:0 Long tensor'
    no_match:
      - 'RuntimeError: Can''t call numpy() on Tensor that requires grad. Use tensor.detach().numpy() instead.'

- id: weights-left-on-meta-device
  kind: device
  title: some weights are still empty placeholders on the `meta` device
  explanation: >-
    Tensors on `meta` have a shape and no data. They remain when weights were offloaded, missing from the
    checkpoint, or never loaded.
  signatures:
    - 'Cannot copy out of meta tensor'
    - 'cannot be called on meta tensors'
    - 'is on the meta device, we need a `?value`? to put in'
    - 'Tensor on device \S+ is not on the expected device meta'
    - 'Tensor on device meta is not on the expected device'
    - 'Expected all tensors to be on the same device, but (?:found at least two devices,|got) .{0,60}\bmeta\b'
    - 'expected device meta but got'
    - 'can''t convert meta device type tensor to numpy'
    - 'You can''t move a model that has some modules offloaded to cpu or disk'
  steps:
    - >-
      List them with `[n for n, p in model.named_parameters() if p.is_meta]`, and compare that with any warning
      about missing weights.
    - do: >-
        Load without `device_map="auto"`, which offloads what does not fit, and do not call `.to()` on an offloaded
        model. If it does not fit, quantise it or free GPU memory.
      when: {stack: [transformers, accelerate, diffusers, peft]}
    - >-
      For a model built on `meta`, load the weights with `load_state_dict(state, assign=True)`, or call
      `model.to_empty(device=...)` and then load or initialise them.
    - do: For a model with its own code (`trust_remote_code`), install the `transformers` version that its card names.
      when: {stack: [transformers], text: 'trust_remote_code|transformers_modules'}
  ask: [traceback, versions, the code that loads the model]
  link: https://docs.pytorch.org/docs/stable/meta.html
  examples:
    match:
      - 'NotImplementedError: Cannot copy out of meta tensor; no data!'
      - 'RuntimeError: Tensor on device cpu is not on the expected device meta!'
    no_match:
      - 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!'

- id: generator-on-other-device
  kind: device
  title: a random generator is on a different device than the tensor that it fills
  explanation: This often follows from making the GPU the default device, as samplers shuffle with a CPU generator.
  signatures:
    - 'Expected a ''\w+'' device type for generator but found'
    - 'Cannot generate a \w+ tensor from a generator of type'
  steps:
    - >-
      Remove `torch.set_default_tensor_type(...)` or `torch.set_default_device(...)`, and move the model and the
      batches with `.to(device)`.
    - >-
      Or pass a generator on the device that the message expects, such as
      `generator=torch.Generator(device="cuda")`, to the `DataLoader` or the failing call.
  ask: [traceback]
  examples:
    match:
      - 'RuntimeError: Expected a ''cuda'' device type for generator but found ''cpu'''
    no_match:
      - 'RuntimeError: Expected object of device type cuda but got device type cpu for argument #1 ''self'''

- id: tensorflow-device-placement
  kind: device
  title: TensorFlow cannot put an operation on the device that was asked for
  explanation: >-
    The operation has no kernel for that device, is tied to a variable elsewhere, or the device does not exist.
  signatures:
    - 'Cannot assign a device (?:for operation|to node)'
    - 'Could not satisfy explicit device specification'
    - 'Cannot merge devices with incompatible'
    - 'Cannot colocate nodes'
    - 'Trying to access resource .{0,200}located (?:in|on) device'
  steps:
    - do: >-
        Let TensorFlow choose another device: `tf.config.set_soft_device_placement(True)`, or
        `tf.ConfigProto(allow_soft_placement=True)` for a session.
      tried: 'soft_(?:device_)?placement'
    - >-
      Move the named operation out of the `tf.device("/gpu:0")` block, or under `tf.device("/cpu:0")`. Savers,
      summaries and some integer and sparse operations run only on the CPU.
    - >-
      Check that the device is among the available ones in the message. If no GPU is listed, the installation cannot
      see it.
  ask: [traceback, versions]
  link: https://www.tensorflow.org/guide/gpu
  examples:
    match:
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: Cannot assign a device for operation ''save/SaveV2'': Could not satisfy explicit device specification ''/device:GPU:0'' because no supported kernel for GPU devices is available.'
    no_match:
      - 'RuntimeError: CUDA error: invalid device ordinal'

- id: device-mismatch
  kind: device
  title: tensors are not on the device where they are needed
  explanation: An operation received inputs from different devices, or from one that it cannot use.
  default: true
  broad: true
  signatures:
    - '(?:be|are not|not) on the same device'
    - 'found at least two devices'
    - '\w must be (?:on (?:the )?(?:CPU|CUDA|GPU)|a CUDA tensor)'
    - 'Expected (?:a )?cuda (?:device|tensor), but got'
    - 'is not on the expected device'
    - 'Attempted to set the storage of a tensor on device'
    - 'Received incompatible devices for jitted computation'
    - 'All input tensors need to be on the same GPU'
    - 'was not initialized on context'
    - 'Check failed: device\[nid\] == devid'
    - 'No registered ''\w+'' OpKernel for ''?GPU''? devices'
    - 'only implemented for CPU devices'
    - 'Check failed: .{0,80}(?:dev_mask|ctx)\(\) =='
    - 'require all inputs live on the same context'
    - 'is on CPU, but expected'
    - 'Expected tensor to have (?:CPU|CUDA) Backend, but got'
    - 'Tensor holds the wrong place'
    - 'must be on the same place'
    - 'cannot be accessed from Triton'
    - 'is currently CPU-only'
    - 'Could not run ''aten::[\w.]+'' with arguments from the ''(?:CPU|CUDA)'' backend'
  symptoms:
    - 'device mismatch'
    - '(?:tensors?|weights?|inputs?) (?:are |is )?(?:on|in) (?:different|two|the wrong) devices?'
    - '不在同一(?:个|张|块)?(?:设备|device|GPU|显卡)'
    - '设备不(?:一致|匹配)'
    - '(?:cpu and (?:gpu|cuda)|(?:gpu|cuda) and cpu) (?:tensors? )?mismatch'
    - '张量在 ?(?:CPU|GPU) ?上'
  steps:
    - do: This operation has no GPU kernel for these inputs. Run it under `tf.device("/cpu:0")`, or use another.
      when: {text: 'No registered \S+ OpKernel|only implemented for CPU', stack: [tensorflow]}
    - do: Print the device of each input at the failing line, and move the odd one to where the others are.
      when: {not_text: 'No registered \S+ OpKernel|only implemented for CPU'}
  ask: [traceback, command]
  examples:
    match:
      - 'RuntimeError: boxes must be a CUDA tensor'
    no_match:
      - 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!'
