- id: cpu-and-gpu-tensors
  kind: device
  title: some tensors are on the CPU and others on the GPU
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
    - do: 'Move the index to the device of the tensor that it indexes, as in `t[index.to(t.device)]`, or use PyTorch 1.12 or older, which allowed the mix.'
      when: {message: 'indices should be either on cpu'}
      final: true
    - do: Move the model and every input to `mps`, or stay on the CPU (`use_cpu=True` if you use `TrainingArguments`). On a Mac, some libraries pick `mps` by themselves.
      when: {message: '\bmps'}
      final: true
    - do: Pass the model's device to the summary, as in `summary(model, size, device="cpu")`, or move the model to the GPU first. It makes its test input on the GPU by default.
      when: {text: '(?<![.\w])summary\(\w[\w.]{0,40}, ?(?:input_size ?= ?)?[(\[]'}
      final: true
    - do: Run `thop.profile` on a `copy.deepcopy` of the model, or uninstall `thop`. Its hooks leave CPU counters on the layers.
      when: {frames: '\bthop/'}
      final: true
    - do: Move the loss's class weights to the GPU, with `criterion.to(device)` or `weight=weight.to(device)`.
      when: {message: 'argument (?:#\d )?\W?weight', code: 'nll_loss|cross_entropy'}
      final: true
    - do: Move the labels to the model's device before the loss, with `targets = targets.to(device)`.
      when: {message: 'argument (?:#\d )?\W?target'}
      final: true
    - do: Create the RNN's initial hidden state on the input's device, with `torch.zeros(..., device=x.device)`.
      when: {message: 'hidden tensors'}
      final: true
    - do: 'Load the model with `device_map={"": 0}`, quantised if need be, and send the inputs to `model.device`. With `"auto"`, layers that do not fit are left on the CPU.'
      when: {text: 'device_map\W{1,4}auto'}
    - do: Move the model to the GPU with `model.to(device)`, after adding or replacing any layer. The input is there and these weights are not; layers kept in a plain list need `nn.ModuleList`.
      when: {message: 'Input type \((?:torch\.cuda|CUDA)|\Wweight\W{1,3}is on CPU|parameter tensor at cpu'}
      final: true
    - do: 'Move the input to the model''s GPU before the call, and keep the result: `x = x.to(device)`. The weights are on the GPU, and this input is still on the CPU.'
      when: {message: 'weight type \((?:torch\.cuda|CUDA)|got device type cpu for argument #\d .index|got backend CPU for argument #\d .index|got index is on cpu|input tensor at cpu'}
      final: true
    - do: Add `device=x.device` to the `torch.{{maker}}(...)` on the failing line, where `x` is the tensor that it meets. New tensors are made on the CPU.
      when: {code: 'torch\.(?P<maker>zeros|ones|randn?|arange|eye|linspace|full|empty)\([^\n]{0,200}\Z'}
      final: true
    - do: If this comes during an export or trace, move both the model and the example input to the CPU first.
      when: {frames: 'onnx|jit.{1,2}_?trace'}
    - do: Check `.device` of each tensor on the last line of the traceback outside PyTorch. A CPU input or label needs `x = x.to(device)`; a mask or constant made in the code needs `.to(x.device)`; CPU weights need `model.to(device)` after loading, and `nn.ModuleList` for layers in a list.
      topic: move-both
    - do: To run on the CPU, set `CUDA_VISIBLE_DEVICES=""` before torch is imported, and restart a notebook's kernel after changing it. Set later, it has no effect.
      when: {text: '(?:want|like|trying|need) to (?:use|run|train)[^.\n]{0,20}\bcpu\b|CUDA_VISIBLE_DEVICES\W{1,6}(?:-1|""|\x27\x27)'}
    - do: If `{{attribute}}` is a tensor, call `.to(device)` on the module that owns it, a loss module too, and register it with `register_buffer`. Plain attributes stay on the CPU.
      when: {code: '[-+*/@] ?(?P<attribute>self\.\w{1,40})\b(?![(.])[^\n]{0,200}\Z'}
    - do: If the failing code is the project's own and unchanged, update it, or use the PyTorch version that it names. Releases differ in which mixes of devices they accept.
      topic: requirements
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
  signatures:
    - 'found at least two devices, cuda:\d+ and cuda:\d+'
    - 'is on cuda:\d+, different from other tensors on cuda:\d+'
    - 'to have the same device as tensor for argument'
    - 'arguments are located on different GPUs'
    - 'expected device cuda:\d+ but got device cuda:\d+'
    - 'All input tensors must be on the same device\. Received cuda:\d+ and cuda'
    - 'loaded (?:in|with) (?:8-bit|4-bit|8-bit or 4-bit) precision on a different device than the one you''re training on'
  steps:
    - do: 'If you load with `device_map="auto"` under `torchrun` or `accelerate launch`, use `device_map={"": int(os.environ["LOCAL_RANK"])}`, so that each process keeps the whole model on its own GPU.'
      when: {text: 'device_map|different device than|MULTI_GPU|accelerate launch', not_stack: [data-parallel]}
    - do: Move the labels to the device of the output before the loss, with `labels.to(output.device)`. The model ends on another GPU than it starts on.
      when: {message: 'argument target'}
      final: true
    - 'If one GPU is enough, choose it with `CUDA_VISIBLE_DEVICES` and call it `cuda:0` in the code. To use several, see which tensor stays behind: a bare `.cuda()` or fixed `cuda:0` needs `.to(x.device)`, and under `DataParallel`, constants need `register_buffer` and lists of layers `nn.ModuleList`.'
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
  when: {code: 'exp_avg|buf\.mul_|square_avg|state_steps|_foreach_(?:lerp|add|mul)|_fused_adam|state_sum'}
  signatures:
    - 'Expected all tensors to be on the same device'
    - 'expected (?:device|backend) (?:cpu|cuda)\S* (?:and dtype \w+ )?but got (?:device|backend) (?:cpu|cuda)'
    - 'type torch\.\w+Tensor but (?:found type|got) torch\.cuda\.\w+Tensor'
    - 'type torch\.cuda\.\w+Tensor but (?:found type|got) torch\.\w+Tensor'
  steps:
    - Move the model to the GPU before creating the optimizer and calling `optimizer.load_state_dict(...)`, which puts the saved state wherever the weights are at that moment.
    - To start from the checkpoint's weights only, leave its optimizer state out when loading.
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
  signatures:
    - 'can''t convert \S+ (?:device type )?tensor to numpy(?<!meta device type tensor to numpy)'
    - '''lengths'' argument should be a 1D CPU int64 tensor'
    - 'cannot pin ''[\w.]+'' only dense CPU tensors can be pinned'
    - 'Implicit conversion to a NumPy array is not allowed'
  steps:
    - do: Pass `lengths.cpu()` to `pack_padded_sequence`. PyTorch has required that since 1.7.
      when: {message: '1D CPU int64 tensor'}
      final: true
    - do: Pass `pin_memory=False` to the `DataLoader`, or keep the data set's tensors on the CPU and move each batch in the loop.
      when: {message: 'only dense CPU tensors'}
      final: true
    - do: Copy the CuPy array to the host with `array.get()` before handing it to NumPy.
      when: {message: 'Implicit conversion to a NumPy'}
      final: true
    - do: 'Move each tensor in `{{values}}` to the CPU before NumPy sees it: `.detach().cpu()` for a tensor, `.item()` for single values collected in a list.'
      when: {code: 'np\.(?:array|asarray|mean|stack|concatenate|sum)\(\(?(?P<values>[a-z_][\w.]{0,40})[,)]'}
      final: true
    - Add `.detach().cpu()` to the tensor that is handed to NumPy or a plot, in the last line of the traceback outside those libraries. For losses collected in a list, use `.item()`.
  ask: [traceback]
  examples:
    match:
      - 'TypeError: can''t convert cuda:0 device type tensor to numpy. Use Tensor.cpu() to copy the tensor to host memory first.'
      - 'RuntimeError: ''lengths'' argument should be a 1D CPU int64 tensor, but got 1D cuda:0 Long tensor'
    no_match:
      - 'RuntimeError: Can''t call numpy() on Tensor that requires grad. Use tensor.detach().numpy() instead.'

- id: weights-left-on-meta-device
  kind: device
  title: some tensors are still empty placeholders on the `meta` device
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
    - do: If the model does not fit the GPU, `device_map="auto"` offloads layers and leaves them empty. Load it without that, in half precision or 4-bit, and do not call `.to()` on an offloaded model.
      when: {text: 'device_map|offload'}
    - do: If the model brings its own code, install the `transformers` version that its card names. Newer releases build the model on `meta`, which such code may not expect.
      when: {stack: [transformers], text: 'trust_remote_code|transformers_modules'}
      topic: transformers-version
    - do: Pass `low_cpu_mem_usage=False` to `from_pretrained` (transformers ignores it from 4.51 on), and check that the checkpoint is complete and belongs to this model. Weights missing from it stay empty.
      id: '8cbfc546'
      when: {stack: [transformers, diffusers], not_text: 'low_cpu_mem_usage\W{1,3}False'}
    - do: For a model built on `meta`, load the weights with `load_state_dict(state, assign=True)`, or call `model.to_empty(device=...)` before loading or initialising them.
      when: {not_stack: [transformers, diffusers]}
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
    - do: If the traceback goes through a `DataLoader`'s sampler, pass it `generator=torch.Generator(device="cuda")`. Since PyTorch 1.9, shuffling fails when CUDA is the default tensor type.
      when: {message: 'Expected a .cuda. device type', not_stack: [diffusers]}
    - do: If the code calls `torch.set_default_tensor_type(...)` or `torch.set_default_device(...)`, remove that, and move the model and the batches with `.to(device)`.
      when: {not_stack: [diffusers]}
    - do: Create the generator on the CPU, with `torch.Generator("cpu")`, which pipelines accept on any device.
      when: {stack: [diffusers]}
  ask: [traceback]
  examples:
    match:
      - 'RuntimeError: Expected a ''cuda'' device type for generator but found ''cpu'''
    no_match:
      - 'RuntimeError: Expected object of device type cuda but got device type cpu for argument #1 ''self'''

- id: tensorflow-device-placement
  kind: device
  title: TensorFlow cannot put an operation on the device that was asked for
  signatures:
    - 'Cannot assign a device (?:for operation|to node)'
    - 'Could not satisfy explicit device specification'
    - 'Cannot merge devices with incompatible'
    - 'Cannot colocate nodes'
    - 'Trying to access resource .{0,200}located (?:in|on) device'
  steps:
    - do: Install a GPU build of TensorFlow with the CUDA and cuDNN that it needs, or change `/gpu:0` in the code to `/cpu:0`. The code asks for a GPU, and TensorFlow sees none.
      when: {message: 'assigned to /device:GPU:\d but available devices are \[(?![^\]]{0,400}device:GPU)'}
    - do: Create the session with `config=tf.ConfigProto(allow_soft_placement=True)`, or call `tf.config.set_soft_device_placement(True)` in TensorFlow 2. Operations that cannot run on the requested device then fall back to another.
      when: {not_text: 'allow_soft_placement ?= ?True'}
      tried: 'soft_(?:device_)?placement'
    - do: If the operation is an embedding's sparse update, create the embedding under `with tf.device("/cpu:0"):`, or use another optimizer, such as Adam.
      when: {message: 'SparseApply|embedding'}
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
    - do: Run this operation under `tf.device("/cpu:0")`. It has no GPU kernel for these inputs.
      when: {message: 'No registered \S+ OpKernel|only implemented for CPU'}
      final: true
    - do: Put the parameters and the data on one context, with `net.collect_params().reset_ctx(ctx)` and `data.as_in_context(ctx)`.
      when: {stack: [mxnet], message: 'context'}
    - do: Move the model and every input of the failing call to one device, with `model.to(device)` and `x = x.to(device)`.
      when: {not_stack: [tensorflow, tf1, keras, jax, paddle, mxnet, caffe, darknet]}
      topic: move-both
    - do: If the run uses a device map, offloading or several GPUs, try it on one GPU without them, to see whether they misplace a tensor.
      when: {text: 'device_map|offload|multi.?gpu|DataParallel'}
      topic: one-gpu
  ask: [traceback, command]
  examples:
    match:
      - 'RuntimeError: Input and filter must be on the same device'
    no_match:
      - 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!'

- id: operator-lacks-device
  kind: device
  title: a compiled operator has no kernel for the device that its input is on
  signatures:
    - 'Could not run ''torchvision::\w+'' with arguments from the ''CUDA'' backend'
    - 'is not currently implemented for the MPS device'
    - '\w must be a CUDA tensor'
  steps:
    - do: Reinstall `torch` and `torchvision` together from the same CUDA index. This torchvision has no CUDA kernels, as in a CPU-only build.
      when: {message: 'torchvision::'}
      topic: torchvision-version
      final: true
    - do: Set `PYTORCH_ENABLE_MPS_FALLBACK=1` before Python starts, so that this operator runs on the CPU.
      when: {message: 'MPS device'}
      tried: 'MPS_FALLBACK'
    - do: Move the model and its inputs to a GPU with `.cuda()` before this call. This operator takes only CUDA tensors.
      when: {message: 'a CUDA tensor'}
  examples:
    match: ['RuntimeError: points must be a CUDA tensor']
    no_match: ['RuntimeError: Input and filter must be on the same device']

- id: quantized-model-moved
  kind: device
  title: a quantized model is moved after it was placed
  signatures:
    - '\.to.? is not supported for .?[48]-bit'
    - 'Calling .?cuda\(\).? is not supported for .?[48]-bit'
  steps:
    - do: Upgrade transformers and bitsandbytes, or install the older accelerate that the project pins. A newer accelerate moves the model while loading it, which an older transformers refuses.
      when: {frames: dispatch_model}
      final: true
      topic: accelerate-version
    - do: 'Remove the `.to(...)` or `.cuda()` call on the model, and choose its GPU while loading, with `device_map={"": 0}`.'
      final: true
  examples:
    match:
      - 'ValueError: `.to` is not supported for `4-bit` or `8-bit` bitsandbytes models.'
    no_match:
      - 'ValueError: `.to` is not supported for this object'

- id: collective-needs-gpu-tensor
  kind: device
  title: NCCL was given a tensor that is on the CPU
  signatures:
    - 'Tensors must be CUDA and dense'
  steps:
    - Move the tensor to this process's GPU before it is gathered or reduced, and the model before it is wrapped in `DistributedDataParallel`. A metric's state needs `metric.to(device)` too.
  examples:
    match:
      - 'RuntimeError: Tensors must be CUDA and dense'
    no_match:
      - 'RuntimeError: Tensors must be contiguous'
