- id: parallelism-problem
  kind: parallelism
  default: true
  broad: true
  title: the model does not work with the way that it is parallelised
  explanation: The failure seems to come from how the model is copied or split across devices.
  signatures:
    - 'Caught \w+ in replica [1-9]\d* on device'
    - 'Model replicas must have an equal number of parameters'
    - 'DistributedDataParallel is not needed when a module doesn''t have any parameter'
    - 'DistributedDataParallel device_ids and output_device arguments only work with'
    - 'Modules with uninitialized parameters can''t be used with .?DistributedDataParallel'
    - 'Input and filter must be on the same GPU'
    - 'FSDP.{0,40}(?:requires|does not support|only supports|expects)'
    - 'Non-root FSDP instance''s'
    - 'Cannot writeback when the (?:parameter|gradient) shape changes'
    - 'Forward order differs across ranks'
    - 'no_sync context manager is incompatible with gradient partitioning'
    - 'has already been reduced'
  symptoms:
    - '(?:works|fine|ok) (?:\w+ ){0,3}(?:with|on) (?:only )?(?:one|1|a single|single) gpu.{0,80}(?:error|fail|crash)'
    - '多卡.{0,10}[报出]错[^单\n]{0,30}单卡.{0,8}(?:正常|可以|没问题)'
  steps:
    - do: With gradient checkpointing under ZeRO-3, set `use_reentrant=True`, update DeepSpeed, or use ZeRO-2.
      when: {stack: [deepspeed], text: 'recomput'}
    - do: Run on one GPU, with `CUDA_VISIBLE_DEVICES=0`, to confirm that the parallel setup is the cause.
      when: {not_text: '(?:works?|fine|ok|normal\w{0,12}|no problem)\b[^.\n]{0,40}\b(?:single|one|1)[ -]gpu|(?:single|one)[ -]gpu[^.\n]{0,30}\b(?:works?|fine|ok)\b|单卡[^。\n]{0,6}(?:正常|没问题|可以|能)', not_stack: [deepspeed, fsdp, megatron]}
      tried: '(?:one|1|single) gpu|单卡'
    - Check that the project supports this kind of parallelism, with the launch command and library versions that it documents.
  ask: [traceback, command, versions]
  examples:
    match:
      - 'RuntimeError: Model replicas must have an equal number of parameters.'
    no_match:
      - 'RuntimeError: Address already in use'

- id: ddp-unused-parameters
  kind: parallelism
  title: some parameters took no part in the loss
  explanation: DDP waits for a gradient for every trainable parameter, and in the last step some got none.
  signatures:
    - 'Expected to have finished reduction in the prior iteration'
    - 'parameters that were not used in producing (?:the )?loss'
    - 'Parameter indices which did not receive grad for rank'
  steps:
    - do: Pass `find_unused_parameters=True` to `DistributedDataParallel`.
      when: {not_stack: [lightning, transformers, mmcv]}
      tried: 'find_unused_parameters'
    - do: Use `strategy="ddp_find_unused_parameters_true"`.
      when: {stack: [lightning]}
      tried: 'find_unused_parameters'
    - do: Set `ddp_find_unused_parameters=True` in the training arguments, or `find_unused_parameters=True` where you build DDP yourself.
      when: {stack: [transformers], not_stack: [lightning]}
      tried: 'find_unused_parameters'
    - do: Add `find_unused_parameters = True` to the config.
      when: {stack: [mmcv]}
      tried: 'find_unused_parameters'
    - Run with `TORCH_DISTRIBUTED_DEBUG=DETAIL` to get their names, then freeze them with `requires_grad_(False)` before wrapping the model, or make the loss use them.
    - If one process drives several GPUs, make {{batch_size}} divisible by their number and drop the last partial batch, so that each GPU gets samples.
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
    - do: Use non-reentrant checkpointing, with `use_reentrant=False` in `torch.utils.checkpoint.checkpoint`, or switch checkpointing off.
      when: {not_stack: [transformers, trl, peft]}
    - do: 'Set `gradient_checkpointing_kwargs={"use_reentrant": False}`, and pass the same to `prepare_model_for_kbit_training` if you call it.'
      when: {stack: [transformers, trl, peft]}
    - Turn `find_unused_parameters` off (`ddp_find_unused_parameters=False` in the transformers trainer).
    - do: If every step uses the same parameters, pass `static_graph=True` to `DistributedDataParallel`.
      tried: 'static_graph'
  ask: [config]
  link: https://docs.pytorch.org/docs/stable/checkpoint.html
  examples:
    match:
      - 'RuntimeError: Expected to mark a variable ready only once. This error is caused by one of the following reasons'
    no_match:
      - 'RuntimeError: Trying to backward through the graph a second time'

- id: ddp-models-differ
  kind: parallelism
  title: the ranks did not build the same model
  explanation: DDP compares the parameters of all ranks when it starts. The check also fails if one rank has crashed or cannot be reached.
  signatures:
    - 'DDP expects same model across all ranks'
    - 'appears not to match (?:sizes|strides) of the same param in process 0'
  steps:
    - Print the number and shapes of the trainable parameters on each rank just before wrapping, and remove whatever makes them depend on the rank or its data.
    - If one rank is said to have 0 parameters, look for an earlier error or NCCL timeout, and call `torch.cuda.set_device(local_rank)` before wrapping.
  ask: [first-error, command]
  examples:
    match:
      - 'RuntimeError: DDP expects same model across all ranks, but Rank 0 has 12 params, while rank 1 has inconsistent 10 params.'
    no_match:
      - 'RuntimeError: Error(s) in loading state_dict for Net'

- id: wrapper-hides-attribute
  kind: parallelism
  title: the parallel wrapper hides the model's own attributes
  explanation: The wrapper passes on only `forward`. Everything else is on the model inside it.
  signatures:
    - '''(?:MM)?(?:Distributed)?DataParallel'' object has no attribute ''(?!copy''|_|module'')\w+'''
  steps:
    - Reach the attribute through `model.module`, or use `getattr(model, "module", model)` to work with and without the wrapper.
    - do: With accelerate, use `accelerator.unwrap_model(model)`.
      when: {stack: [accelerate]}
    - If you cannot change the code, run on one GPU with `CUDA_VISIBLE_DEVICES=0`.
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
    - Give scalar outputs such as losses a dimension, with `loss.unsqueeze(0)` at the end of `forward`, and take `.mean()` of the gathered result.
    - Return only GPU tensors, or tuples and dictionaries of them, whose other dimensions are the same on every GPU.
    - Or run on one GPU, or use `DistributedDataParallel`, which gathers nothing.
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
  title: one GPU got no part of the batch
  explanation: When a batch has too few samples to go round, `DataParallel` can call a replica without its inputs. It is typically the last batch.
  when: {text: 'parallel_apply|in replica \d'}
  signatures:
    - 'forward\(\) missing \d+ required positional argument'
  steps:
    - Make {{batch_size}} a multiple of the number of GPUs, and set `drop_last=True`, or otherwise avoid a short last batch, in evaluation too.
    - Or run that part on one GPU, with `CUDA_VISIBLE_DEVICES=0` or through `model.module`.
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
    - Move the model to that GPU, with `model.to(f"cuda:{device_ids[0]}")`.
    - Choose GPUs with `CUDA_VISIBLE_DEVICES`, and number them from 0 in the code.
    - do: Do not wrap a model that was loaded with `device_map="auto"`.
      when: {text: 'device_map'}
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
    - Take the device or dtype from an input tensor instead of from `next(self.parameters())`, or update the library that does this.
    - Or run on one GPU, or use `DistributedDataParallel`.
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
    - do: With gradient checkpointing, set `use_reentrant=True`, or update DeepSpeed.
      when: {text: 'Recomputed values'}
    - do: Make every rank run the same layers in the same order. If the path depends on the data, set `stage3_prefetch_bucket_size` to 0.
      when: {text: 'in ?flight'}
    - do: Call the wrapped model itself. Use its weights or other methods only inside `deepspeed.zero.GatheredParameters(...)` or `FSDP.summon_full_params(model)`.
      when: {not_text: 'Recomputed values|in ?flight'}
    - do: Load extra models, such as a frozen encoder or a reference model, with ZeRO-3 initialisation switched off, or prepare them with DeepSpeed too.
      when: {stack: [deepspeed], not_text: 'Recomputed values|in ?flight'}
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
    - do: If it fails in gradient clipping or the optimizer (a `_foreach` or `_fused` operation), pass `foreach=False` and no `fused`, or switch clipping off to confirm.
      when: {text: '_foreach|_fused|clip_grad'}
    - Update PyTorch and the training library, since support for `DTensor` grows with each release.
    - do: Shard the whole model before creating the optimizer, and convert other tensors with `distribute_tensor`, or sharded ones with `.full_tensor()`.
      when: {not_text: 'does not have a sharding strategy'}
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
  explanation: Heads, layers, sequence length and the number of GPUs must be divisible by the parallel sizes that split them.
  signatures:
    - '(?:divisible by|multiple of) (?:the )?(?:tensor|pipeline|context|expert|sequence)[ _-](?:model[ _-])?parallel'
    - 'world.size \(\d+\) is not divisible by'
    - 'is not divisible by (?:total_model_size|tp_size|TP size)'
    - 'must be divisible by (?:tp_size|TP size)'
    - 'The input size is not aligned with the quantized weight shape'
  steps:
    - Choose parallel sizes that divide the number in the error. The tensor parallel size must divide the attention heads, and the product of the sizes must divide the number of GPUs.
    - do: With sequence or context parallelism, pad each sequence to a multiple of the parallel size.
      when: {stack: [megatron, deepspeed]}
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
    - Create the model, optimizer and metrics inside one `with strategy.scope():`, and compile or load the model there too.
    - In a custom loop, run each step through `strategy.run`, put `tf.function` around that call and not on the step, and combine results with `strategy.reduce`.
    - do: Give variables that replicas assign to an `aggregation`, such as `tf.VariableAggregation.MEAN`.
      when: {text: 'aggregation method|SyncOnReadVariable'}
    - 'Try without the strategy, and with a newer TensorFlow: older releases support less under one.'
  ask: [versions, the code that builds the model]
  link: https://www.tensorflow.org/guide/distributed_training
  examples:
    match:
      - 'RuntimeError: `merge_call` called while defining a new graph or a tf.function.'
    no_match:
      - 'ValueError: tf.function-decorated function tried to create variables on non-first call.'
