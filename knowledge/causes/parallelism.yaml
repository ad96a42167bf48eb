- id: parallelism-problem
  kind: parallelism
  title: the model does not work with the way that it is parallelised
  explanation: The failure seems to come from how the model is copied or split across devices.
  default: true
  broad: true
  signatures:
    - 'Caught \w+ in replica [1-9]\d* on device'
    - 'DistributedDataParallel is not needed when a module doesn''t have any parameter'
    - 'DistributedDataParallel device_ids and output_device arguments only work with'
    - 'Modules with uninitialized parameters can''t be used with .?DistributedDataParallel'
    - 'Input and filter must be on the same GPU'
    - 'FSDP.{0,40}(?:requires|does not support|only supports|expects)'
    - 'Non-root FSDP instance''s'
    - 'Cannot writeback when the (?:parameter|gradient) shape changes'
    - 'Forward order differs across ranks'
    - 'has already been reduced'
  symptoms:
    - '(?:works|fine|ok) (?:\w+ ){0,3}(?:with|on) (?:only )?(?:one|1|a single|single) gpu.{0,80}(?:error|fail|crash)'
    - '多卡.{0,10}[报出]错[^单\n]{0,30}单卡.{0,8}(?:正常|可以|没问题)'
  steps:
    - do: Set `use_reentrant=True` for gradient checkpointing, or use ZeRO-2. ZeRO-3 releases weights before they are recomputed.
      when: {stack: [deepspeed], text: 'recomput'}
      final: true
    - do: Wrap only the models that have trainable parameters in `DistributedDataParallel`, and leave a frozen one unwrapped.
      when: {message: 'is not needed when a module'}
      final: true
    - do: If you use `DataParallel`, create tensors inside `forward` on the input's device, and keep the batch on the first axis of every argument, as it splits them all there.
      when: {text: 'in replica [1-9]'}
    - do: If one GPU is enough, run with `CUDA_VISIBLE_DEVICES=0`. That also shows whether the error comes from splitting the work.
      when: {not_stack: [deepspeed, fsdp, megatron, vllm, sglang], not_text: 'work(?:s|ed)[^.\n]{0,30}(?:single|one) gpu'}
      topic: one-gpu
    - do: Launch with the command and the library versions that the project documents for this kind of parallelism.
      when: {stack: [deepspeed, fsdp, megatron, vllm, sglang]}
  ask: [traceback, command, versions]
  examples:
    match:
      - 'RuntimeError: Forward order differs across ranks: rank 0 is all-gathering 1 parameters while rank 1 is all-gathering 2'
    no_match:
      - 'RuntimeError: Address already in use'

- id: ddp-unused-parameters
  kind: parallelism
  title: some parameters took no part in the loss
  signatures:
    - 'Expected to have finished reduction in the prior iteration'
    - 'parameters that were not used in producing (?:the )?loss'
    - 'Parameter indices which did not receive grad for rank'
  steps:
    - do: If one process drives several GPUs, make {{batch_size}} a multiple of their number, and drop the last partial batch. A short one leaves a GPU without gradients.
      when: {text: 'prepare_for_backward\(\[\]\)'}
    - do: Pass `find_unused_parameters=True` where the model is wrapped in `DistributedDataParallel`.
      when: {not_stack: [lightning, transformers, mmcv]}
      tried: 'find_unused_parameters'
    - do: Give the `Trainer` `strategy="ddp_find_unused_parameters_true"`.
      when: {stack: [lightning]}
      tried: 'find_unused_parameters'
    - do: Set `ddp_find_unused_parameters=True` in the training arguments, or `find_unused_parameters=True` where you build DDP yourself.
      when: {stack: [transformers], not_stack: [lightning]}
      tried: 'find_unused_parameters'
    - do: Add `find_unused_parameters = True` at the top level of the config.
      when: {stack: [mmcv]}
      tried: 'find_unused_parameters'
    - Remove or freeze (`requires_grad_(False)`) the layers that the loss does not use, before wrapping the model. `TORCH_DISTRIBUTED_DEBUG=DETAIL` prints their names.
  ask: [command]
  link: https://docs.pytorch.org/docs/stable/generated/torch.nn.parallel.DistributedDataParallel.html
  examples:
    match:
      - 'RuntimeError: Expected to have finished reduction in the prior iteration before starting a new one.'
    no_match:
      - 'RuntimeError: One of the differentiated Tensors appears to not have been used in the graph.'

- id: ddp-marked-ready-twice
  kind: parallelism
  title: DDP received a parameter's gradient twice in one step
  explanation: This usually comes from reentrant gradient checkpointing, together with `find_unused_parameters` or a layer that runs more than once.
  signatures:
    - 'Expected to mark a variable ready only once'
    - 'has been marked as ready twice'
  steps:
    - do: If you use gradient checkpointing, pass `use_reentrant=False` to `torch.utils.checkpoint.checkpoint`, or switch it off.
      when: {not_stack: [transformers, trl, peft]}
    - do: 'Set `gradient_checkpointing_kwargs={"use_reentrant": False}`, and pass the same to `prepare_model_for_kbit_training` if you call it.'
      when: {stack: [transformers, trl, peft]}
    - If `find_unused_parameters` is on, turn it off (`ddp_find_unused_parameters=False` in the transformers trainer). It conflicts with reentrant checkpointing.
    - do: If the model runs several times before one backward pass, or its parameters are used outside `forward`, move that work into a single `forward` call.
      when: {not_stack: [transformers, trl, peft]}
  ask: [config]
  link: https://docs.pytorch.org/docs/stable/checkpoint.html
  examples:
    match:
      - 'RuntimeError: Expected to mark a variable ready only once. This error is caused by one of the following reasons'
    no_match:
      - 'RuntimeError: Trying to backward through the graph a second time'

- id: ddp-models-differ
  kind: parallelism
  title: DDP could not confirm that all ranks have the same model
  explanation: DDP compares the parameters of all ranks when it starts. The check also fails if one rank has crashed or cannot be reached.
  signatures:
    - 'DDP expects same model across all ranks'
    - 'appears not to match (?:sizes|strides) of the same param in process 0'
  steps:
    - do: Call `torch.cuda.set_device(local_rank)` before wrapping the model, and try `NCCL_P2P_DISABLE=1`. A rank said to have 0 parameters has usually crashed or cannot be reached.
      when: {message: '\b0 params'}
    - If the vocabulary, class count or frozen layers depend on a rank's own data, compute them once and share them, so that every rank builds the same model.
  ask: [first-error, command]
  examples:
    match:
      - 'RuntimeError: DDP expects same model across all ranks, but Rank 0 has 12 params, while rank 1 has inconsistent 10 params.'
    no_match:
      - 'RuntimeError: Error(s) in loading state_dict for Net'

- id: wrapper-hides-attribute
  kind: parallelism
  title: the parallel wrapper hides the model's own attributes
  signatures:
    - '''(?:MM)?(?:Distributed)?DataParallel'' object has no attribute ''(?!copy''|_|module'')(?P<name>\w+)'''
  steps:
    - do: Write `model.module.{{name}}` in place of `model.{{name}}`. The parallel wrapper passes on only `forward`, and keeps the real model in `.module`.
    - do: To leave the code unchanged, run on one GPU with `CUDA_VISIBLE_DEVICES=0`, if it wraps the model only when it sees several.
      topic: one-gpu
  link: https://docs.pytorch.org/docs/stable/generated/torch.nn.DataParallel.html
  examples:
    match:
      - 'AttributeError: ''DataParallel'' object has no attribute ''generate'''
    no_match:
      - 'AttributeError: ''Net'' object has no attribute ''generate'''

- id: data-parallel-gather
  kind: parallelism
  title: '`DataParallel` could not join the outputs of the GPUs'
  explanation: It concatenates what `forward` returns along the batch dimension, so every output must be a GPU tensor that has one.
  when: {frames: 'scatter_gather\.py in gather|data_parallel\.py in gather'}
  signatures:
    - 'dimension specified as 0 but tensor has no dimensions'
    - 'object is not iterable'
    - 'zip argument #\d+ must support iteration'
    - 'All dicts must have the same number of keys'
    - 'Gather function not implemented for CPU tensors'
    - 'gather got an input of invalid size'
    - 'Input tensor at index \d+ has invalid shape'
    - 'AssertionError'
    - 'missing \d+ required positional argument'
  steps:
    - do: Give scalar outputs such as losses a dimension, with `loss.unsqueeze(0)` at the end of `forward`, and take `.mean()` of the gathered result.
      when: {not_message: 'invalid s(?:ize|hape)|iterable|iteration'}
    - do: Pad the outputs to one length on every GPU, for example with `total_length` in `pad_packed_sequence`. Each replica now pads to its own longest sample.
      when: {message: 'invalid s(?:ize|hape)'}
    - do: Return only GPU tensors, or tuples and dictionaries of them, from `forward`. Python numbers and other objects cannot be gathered.
      when: {message: 'iterable|iteration|CPU tensors|AssertionError|positional'}
    - do: Run on one GPU with `CUDA_VISIBLE_DEVICES=0`, or use `DistributedDataParallel`, which gathers nothing.
      topic: one-gpu
  ask: [versions]
  link: https://docs.pytorch.org/docs/stable/generated/torch.nn.DataParallel.html
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in main
          File "/venv/lib/python3.10/site-packages/torch/nn/parallel/data_parallel.py", line 69, in gather
          File "/venv/lib/python3.10/site-packages/torch/nn/parallel/scatter_gather.py", line 126, in gather_map
        RuntimeError: dimension specified as 0 but tensor has no dimensions
    no_match:
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in main
        RuntimeError: dimension specified as 0 but tensor has no dimensions

- id: data-parallel-empty-replica
  kind: parallelism
  title: a `DataParallel` replica was called without its inputs
  explanation: When a batch has too few samples to go round, `DataParallel` can call a replica without its inputs. It is typically the last batch.
  when: {text: 'parallel_apply|in replica \d'}
  signatures:
    - 'forward\(\) missing \d+ required positional argument'
  steps:
    - do: Make {{batch_size}} a multiple of the number of GPUs, and set `drop_last=True`, in evaluation too. A short last batch leaves one GPU without inputs.
      topic: drop-last
    - do: Run the failing part on one GPU, with `CUDA_VISIBLE_DEVICES=0` or by calling `model.module`.
      topic: one-gpu
  ask: [command]
  link: https://docs.pytorch.org/docs/stable/generated/torch.nn.DataParallel.html
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in main
          File "/venv/lib/python3.10/site-packages/torch/nn/parallel/parallel_apply.py", line 69, in _worker
        TypeError: forward() missing 1 required positional argument: 'x'
    no_match:
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in main
        TypeError: forward() missing 1 required positional argument: 'x'

- id: data-parallel-first-device
  kind: parallelism
  title: the model is not on the first GPU that `DataParallel` was given
  explanation: It copies the model from `device_ids[0]`, so the whole model must be there.
  when: {text: 'device_ids\[0\]|devices\[0\]|Broadcast function'}
  signatures:
    - 'module must have its parameters and buffers on device'
    - 'all tensors must be on devices\[0\]'
    - 'Broadcast function not implemented for CPU tensors'
  steps:
    - do: Call `model.cuda()` before using the `DataParallel` wrapper, or run on the CPU through `model.module`. The wrapper always uses the GPUs that it sees, and this model is on the CPU.
      when: {message: 'on device: cpu|CPU tensors'}
      final: true
    - do: 'Load the model with `device_map={"": 0}`, or run with one visible GPU. A model spread by `device_map="auto"` cannot also be wrapped in `DataParallel`.'
      when: {text: 'device_map\W{1,4}(?:auto|balanced)'}
      final: true
    - Choose the GPUs with `CUDA_VISIBLE_DEVICES`, and number them from 0 in the code, with the model on `cuda:0`. `DataParallel` copies it from the first of `device_ids`.
  ask: [command]
  link: https://docs.pytorch.org/docs/stable/generated/torch.nn.DataParallel.html
  examples:
    match:
      - 'RuntimeError: module must have its parameters and buffers on device cuda:1 (device_ids[0]) but found one of them on device: cuda:0'
    no_match:
      - 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!'

- id: data-parallel-replica-has-no-parameters
  kind: parallelism
  title: a `DataParallel` replica asked for its own parameters
  explanation: Since PyTorch 1.5, `parameters()` is empty inside a replica, so `next(self.parameters())` fails.
  when: {text: 'StopIteration in replica'}
  signatures:
    - 'StopIteration'
  steps:
    - Replace `next(self.parameters()).dtype` with `torch.float32`, or take the dtype or device from an input tensor.
    - do: To leave the code unchanged, run on one GPU with `CUDA_VISIBLE_DEVICES=0`, so that no replicas are made.
      topic: one-gpu
  ask: [versions]
  examples:
    match:
      - 'StopIteration: Caught StopIteration in replica 0 on device 0.'
    no_match:
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in main
        StopIteration

- id: device-map-with-distributed
  kind: parallelism
  title: '`device_map` conflicts with distributed training'
  explanation: '`device_map="auto"` spreads one model over the GPUs of one process, while the launcher expects to place or shard the model itself.'
  signatures:
    - 'You can''t train a model that has been loaded with .?device_map=''auto''.? in any distributed mode'
    - 'You can''t train a model that has been loaded in .{1,20} precision on (?:multiple devices|a different device)'
    - 'DeepSpeed Zero-3 is not compatible with'
    - 'DistributedDataParallel''s input module must be on the same type of devices'
  steps:
    - do: With ZeRO-3 or FSDP, leave `device_map` and `low_cpu_mem_usage` out of `from_pretrained`.
      when: {stack: [deepspeed, fsdp]}
    - do: 'For one copy on each GPU, leave `device_map` out, or pass `device_map={"": int(os.environ["LOCAL_RANK"])}` for a quantized model.'
      when: {not_text: 'Zero-3 is not compatible'}
    - To keep the model split over the GPUs, start a single process with plain `python`.
  ask: [command]
  examples:
    match:
      - 'ValueError: You can''t train a model that has been loaded with `device_map=''auto''` in any distributed mode.'
    no_match:
      - 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cuda:1!'

- id: fsdp-cannot-wrap
  kind: parallelism
  title: FSDP cannot wrap the model as configured
  explanation: The wrap policy must name layers that exist, and the parameters of each wrapped unit must be alike.
  signatures:
    - 'Must flatten tensors with uniform'
    - 'FlatParameter.? requires uniform'
    - 'Cannot flatten integer dtype tensors'
    - 'Integer parameters are unsupported'
    - 'FSDP expects uniform original parameter dtype'
    - 'Could not find the transformer layer class'
  steps:
    - do: Set the layer class to wrap (`fsdp_transformer_layer_cls_to_wrap` in accelerate) to the block class that `print(model)` shows.
      when: {text: 'find the transformer layer class'}
    - do: For a quantized model, use 4-bit loading (QLoRA) with `bnb_4bit_quant_storage` set to the model's dtype, such as `torch.bfloat16`. 8-bit weights cannot be sharded.
      when: {text: 'integer (?:dtype|param)|int8|4.?bit|qlora'}
    - do: Cast all parameters, including adapters, to one dtype before wrapping.
      when: {text: 'uniform (?:original parameter )?.?dtype'}
    - do: With frozen layers or LoRA, set `use_orig_params=True`, or wrap the trainable layers separately.
      when: {text: 'uniform .?requires_grad'}
  ask: [config, versions]
  link: https://docs.pytorch.org/docs/stable/fsdp.html
  examples:
    match:
      - 'ValueError: Must flatten tensors with uniform dtype but got torch.bfloat16 and torch.float32'
    no_match:
      - 'RuntimeError: expected scalar type BFloat16 but found Float'

- id: sharded-parameter-not-gathered
  kind: parallelism
  title: a sharded parameter was used while it was not gathered
  explanation: ZeRO-3 and FSDP put a layer's weights together only around its own `forward`. At other times they are flat or empty.
  when: {text: 'deepspeed|fsdp|zero.?3|stage.?3|ds_numel'}
  signatures:
    - '''weight'' must be 2-D'
    - 'weight should have at least three dimensions'
    - 'The tensor has a non-zero number of elements, but its data is not allocated yet'
    - 'still have inflight params'
    - '''status'': ''(?:NOT_AVAILABLE|INFLIGHT)'''
    - 'Cannot partition a param in flight'
    - 'Recomputed values for the following tensors have different metadata.{0,500}recomputed metadata: \{''shape'': torch\.Size\(\[0\]\)'
  steps:
    - do: Set `use_reentrant=True` for gradient checkpointing. ZeRO-3 releases frozen weights before the non-reentrant kind recomputes them.
      when: {message: 'Recomputed values'}
    - do: Set `stage3_prefetch_bucket_size` to 0, and make every rank run the same layers in the same order.
      when: {message: 'in ?flight'}
    - do: If the failing layer is in an extra model, such as a frozen encoder or a reference model, load that with ZeRO-3 initialisation off, or prepare it with DeepSpeed too.
      when: {stack: [deepspeed], not_message: 'Recomputed values|in ?flight'}
    - do: If your code calls `generate` or reads weights directly, do so inside `deepspeed.zero.GatheredParameters(...)` or `FSDP.summon_full_params(model)`.
      when: {not_message: 'Recomputed values|in ?flight'}
    - If the model fits, use ZeRO stage 2 or plain DDP, which keep parameters whole.
  ask: [config, versions]
  link: https://deepspeed.readthedocs.io/en/latest/zero3.html
  examples:
    match:
      - |
        With DeepSpeed ZeRO-3 the first step ends in

        RuntimeError: 'weight' must be 2-D
    no_match:
      - 'RuntimeError: ''weight'' must be 2-D'

- id: dtensor-mixed-with-tensor
  kind: parallelism
  title: an operation mixed sharded and ordinary tensors
  explanation: With tensor parallelism or FSDP2, some parameters are `DTensor` objects, and they cannot be combined with plain tensors.
  signatures:
    - 'got mixed torch\.Tensor and DTensor'
    - 'does not have a sharding strategy registered'
    - 'DTensor does not support cross-mesh operation'
  steps:
    - do: Switch gradient clipping off (`max_grad_norm=0`), or pass `foreach=False` to the clipping and the optimizer. Their batched kernels cannot mix sharded and plain tensors.
      when: {message: '_foreach|_fused'}
      final: true
    - do: Try a newer PyTorch, or run this operation on `.full_tensor()`. The installed release has no `DTensor` rule for it.
      when: {message: 'sharding strategy'}
      topic: torch-version
      final: true
    - If you call submodules or weights directly, or add layers after sharding, go through the sharded model instead. Convert a `DTensor` that you need elsewhere with `.full_tensor()`.
  ask: [versions, traceback]
  link: https://docs.pytorch.org/docs/stable/distributed.tensor.html
  examples:
    match:
      - 'RuntimeError: aten.mul.Tensor: got mixed torch.Tensor and DTensor, need to convert all torch.Tensor to DTensor before calling distributed operators!'
    no_match:
      - 'RuntimeError: expected scalar type Half but found Float'

- id: parallel-size-does-not-divide
  kind: parallelism
  title: the model or job cannot be split evenly over the parallel ranks
  signatures:
    - '(?:divisible by|multiple of) (?:the )?(?:tensor|pipeline|context|expert|sequence)[ _-](?:model[ _-])?parallel'
    - 'world.size \(\d+\) is not divisible by'
    - 'is not divisible by (?:total_model_size|tp_size|TP size)'
    - 'must be divisible by (?:tp_size|TP size)'
    - 'The input size is not aligned with the quantized weight shape'
  steps:
    - do: Pad each sequence to a multiple of the tensor parallel size, or turn sequence parallelism off.
      when: {message: 'First dimension of the tensor'}
      final: true
    - do: Choose a tensor parallel size that divides the model's {{heads}} attention heads, and use pipeline or data parallelism for the other GPUs.
      when: {message: 'attention.heads \((?P<heads>\d+)\)'}
      final: true
    - do: Lower the tensor parallel size. Each GPU's slice of a quantised layer must be a multiple of the quantisation group size.
      when: {message: 'quantized weight shape'}
      final: true
    - Choose parallel sizes whose product divides the number of GPUs, with a tensor parallel size that divides the attention heads.
  ask: [command, config]
  examples:
    match:
      - 'ValueError: Total number of attention heads (28) must be divisible by tensor parallel size (8).'
    no_match:
      - 'AssertionError: embed_dim must be divisible by num_heads'

- id: tf-strategy-misuse
  kind: parallelism
  title: the code does something that the `tf.distribute` strategy does not allow
  explanation: Under a strategy, variables are mirrored, and must be created and updated in the right context.
  signatures:
    - 'merge_call.? called while defining a new graph'
    - 'You must specify an aggregation method to update a MirroredVariable'
    - 'SyncOnReadVariable does not support'
    - 'was not created in the distribution strategy scope'
    - 'Mixing different tf\.distribute\.Strategy objects'
    - 'requires being in cross-replica context'
    - 'must be called in a replica context'
    - 'cannot be called in cross-replica context'
    - 'Creating a generator within a strategy scope is disallowed'
    - 'value_destination_pairs.? must be'
    - 'object has no attribute ''merge_call'''
    - '''PerReplica'' object has no attribute'
    - 'Trying to create optimizer slot variable under the scope for tf\.distribute\.Strategy'
  steps:
    - do: Put `@tf.function` on the function that calls `strategy.run`, and remove it from the step function inside.
      when: {message: 'called while defining a new graph'}
      final: true
    - do: Create the variable with an `aggregation`, such as `tf.VariableAggregation.MEAN`, and update it only inside `strategy.run`.
      when: {message: 'aggregation method|SyncOnReadVariable'}
      final: true
    - do: Combine the per-GPU values with `strategy.reduce` or `strategy.experimental_local_results` before using them.
      when: {message: 'PerReplica'}
      final: true
    - Create the model, optimizer and metrics inside one `with strategy.scope():`, and compile or load the model there too.
  ask: [versions, the code that builds the model]
  link: https://www.tensorflow.org/guide/distributed_training
  examples:
    match:
      - 'RuntimeError: `merge_call` called while defining a new graph or a tf.function.'
    no_match:
      - 'ValueError: tf.function-decorated function tried to create variables on non-first call.'

- id: ddp-one-process-many-gpus
  kind: parallelism
  title: '`DistributedDataParallel` failed to copy the model to several GPUs in one process'
  signatures:
    - 'Model replicas must have an equal number of parameters'
  steps:
    - do: If you have PyTorch 1.5.0, where this is a known bug, install 1.4 or a later release.
      topic: torch-version
    - Start one process for each GPU, and pass `device_ids=[local_rank]` to `DistributedDataParallel`.
  examples:
    match: ['RuntimeError: Model replicas must have an equal number of parameters.']
    no_match: ['RuntimeError: DDP expects same model across all ranks']

- id: zero-refuses-no-sync
  kind: parallelism
  title: DeepSpeed 0.16 and later refuse `no_sync` under ZeRO-2 and ZeRO-3
  explanation: Older transformers and accelerate call it for gradient accumulation.
  signatures:
    - 'no_sync context manager is incompatible with gradient partitioning'
  steps:
    - do: Run `pip install deepspeed==0.15.4`, or upgrade transformers and accelerate to releases that skip `no_sync` under DeepSpeed.
      topic: deepspeed-version
    - Set `gradient_accumulation_steps` to 1, so that `no_sync` is never called.
  examples:
    match: ['AssertionError: no_sync context manager is incompatible with gradient partitioning logic of ZeRO stage 3']
    no_match: ['AssertionError: The parameter 3 has already been reduced']

- id: model-not-wrapped
  kind: parallelism
  title: the code expects a parallel wrapper, and this run has none
  when: {code: '(?:model|net)\w{0,12}\.module\b'}
  signatures:
    - 'object has no attribute ''module'''
  steps:
    - Drop `.module` on the failing line, or write `getattr(model, "module", model)`. Only a model wrapped in `DataParallel` or DDP has it.
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in main
            state = model.module.state_dict()
        AttributeError: 'Net' object has no attribute 'module'
    no_match: ['AttributeError: ''Net'' object has no attribute ''generate''']

- id: accelerator-made-too-early
  kind: parallelism
  title: an `Accelerator` already exists in this notebook
  signatures:
    - 'the .?Accelerator.? should only be initialized inside your training function'
  steps:
    - do: Restart the kernel, and create the `Accelerator`, the training arguments and the trainer only inside the function given to `notebook_launcher`. `TrainingArguments` makes one too.
      final: true
  examples:
    match:
      - 'ValueError: To launch a multi-GPU training from your notebook, the `Accelerator` should only be initialized inside your training function.'
    no_match:
      - 'ValueError: the model should only be initialized once'

- id: gradient-reduced-twice
  kind: parallelism
  title: ZeRO receives a parameter's gradient twice in one step
  signatures:
    - 'has already been reduced\. Gradient computed twice for this partition'
  steps:
    - If gradient checkpointing is on, give it `use_reentrant=False` (in transformers, through `gradient_checkpointing_kwargs`), or turn it off. The reentrant form reduces a parameter once for each use.
  examples:
    match:
      - 'AssertionError: The parameter 12 has already been reduced. Gradient computed twice for this partition.'
    no_match:
      - 'AssertionError: The parameter 12 has no gradient'

- id: sync-batch-norm-alone
  kind: parallelism
  title: '`SyncBatchNorm` is used outside distributed GPU training'
  signatures:
    - 'SyncBatchNorm expected input tensor to be on GPU'
    - 'SyncBatchNorm is only supported within torch\.nn\.parallel\.DistributedDataParallel'
  steps:
    - do: 'Use plain batch norm on a CPU or in a single process: change `SyncBN` to `BN` in the config, or `nn.SyncBatchNorm` to `nn.BatchNorm2d`. The same weights load into both.'
      final: true
  examples:
    match:
      - 'ValueError: SyncBatchNorm expected input tensor to be on GPU'
    no_match:
      - 'ValueError: expected input tensor to be 4D'

- id: data-container-not-unwrapped
  kind: parallelism
  title: the batch reaches the model still in mmcv's `DataContainer`
  signatures:
    - '''DataContainer'' object is not (?:subscriptable|iterable)'
  steps:
    - Wrap the model in `MMDataParallel` or `MMDistributedDataParallel`, which unpack it, or take `img_metas.data[0]` yourself. If it is wrapped already, install the mmcv and PyTorch versions that the project names.
  examples:
    match:
      - 'TypeError: ''DataContainer'' object is not subscriptable'
    no_match:
      - 'TypeError: ''DataLoader'' object is not subscriptable'

- id: losses-differ-between-gpus
  kind: parallelism
  title: the ranks return different sets of losses
  signatures:
    - 'loss log variables are different across GPUs'
  steps:
    - do: Return the same loss keys on every rank. Where a batch has no targets for a head, return a zero that keeps the graph, such as `pred.sum() * 0`, or filter out the images without annotations.
      final: true
  examples:
    match:
      - 'AssertionError: loss log variables are different across GPUs!'
    no_match:
      - 'AssertionError: loss is not finite'

- id: data-parallel-given-scalar
  kind: parallelism
  title: '`DataParallel` cannot split an input that has no batch axis'
  when: {not_frames: 'parallel/distributed\.py'}
  signatures:
    - 'chunk expects at least a 1-dimensional tensor'
  steps:
    - do: Run on one GPU with `CUDA_VISIBLE_DEVICES=0`, or start with `torchrun`, so that `DataParallel` is not used. In your own code, pass the scalar as a Python number; if it is the trainer's `num_items_in_batch`, upgrade transformers.
      final: true
  examples:
    match:
      - 'RuntimeError: chunk expects at least a 1-dimensional tensor'
    no_match:
      - 'RuntimeError: chunk expects `chunks` to be greater than 0'
