- id: gpu-out-of-memory
  kind: gpu-oom
  default: true
  title: the GPU ran out of memory
  explanation: The run needed more of the accelerator's own memory than was free. System RAM does not count towards it.
  signatures:
    - 'CUDA out of memory'
    - 'HIP out of memory'
    - 'XPU out of memory'
    - 'NPU out of memory'
    - 'CUDA error: out of memory'
    - 'HIP error: out of memory'
    - 'cuda: out of memory'
    - 'cuda (?:failure|error) \d* ?.out of memory'
    - 'cuda runtime error \(2\)'
    - 'CUDA error ?\(2\)'
    - 'torch\.(?:cuda\.)?OutOfMemoryError'
    - 'cupy\.cuda\.memory\.OutOfMemoryError'
    - 'cudaErrorMemoryAllocation'
    - 'hipErrorOutOfMemory'
    - 'cudaMalloc(?: retry)? failed:? \(?out of memory'
    - '(?<!on host: )CUDA_ERROR_OUT_OF_MEMORY'
    - 'cudaSuccess \(2 vs\. 0\)'
    - 'check failed \(2 vs\. 0\):? out of memory'
    - 'Error at: \S+context_gpu\.cu:\d+: out of memory'
    - 'Try to set subdivisions=64'
    - 'OOM when allocating tensor(?!.{0,300}by allocator (?:mkl)?cpu)'
    - 'Allocator \(GPU_\d+_bfc\) ran out of memory'
    - 'Ran out of GPU memory'
    - 'Resource exhausted: OOM(?! when allocating tensor)'
    - 'Dst tensor is not initialized'
    - 'Resource[_ ]?exhausted(?:Error)?: (?:\{\{[^{}]*\}\} )?(?:Out of memory|failed to allocate)'
    - 'Failed to allocate request for [\d.]+[a-z]+ \(\d+B\) on device ordinal'
    - 'Ran out of memory in memory space hbm'
    - 'RESOURCE_EXHAUSTED: .{0,80}Attempting to (?:allocate|reserve) [\d.]+[KMG]'
    - 'Out of memory error on GPU'
    - 'Cannot allocate [\d.]+[KMG]?B (?:memory )?[io]n GPU'
    - 'Insufficient GPU memory to allocation'
    - 'enforce allocating <=? available failed'
    - 'Failed to CUDA calloc'
    - 'Triton Error \[CUDA\]: out of memory'
    - 'bfc_arena\.cc.{0,200}Failed to allocate memory for requested buffer'
    - 'Error allocating \d+ bytes of device memory'
    - 'No executable batch size found, reached zero'
    - 'Failed to allocate memory for \w+ with size \d+ and alignment'
    - 'Could not allocate (?:GPU|device) memory'
    - 'out of device memory'
    - 'CL_(?:MEM_OBJECT_ALLOCATION_FAILURE|OUT_OF_RESOURCES)'
    - 'cudaMalloc failed'
    - 'memory (?:allocation|mapping) failed with OOM on device'
    - '\b(?:CUDA|GPU|HIP|device) memory allocation failed'
  symptoms:
    - '\b(?:cuda|gpu)\W{0,3}(?:is |was |runs? |ran |running |goes |error\W{1,3})?out of mem[oe]ry'
    - '\b(?:cuda|gpu|vram)\W{1,3}oom\b'
    - 'out of (?:the |my )?(?:gpu|cuda|video|graphics) memory'
    - 'out of vram'
    - '\b(?:[rg]tx|[avh]100|titan|tesla|geforce|graphics card)[^.\n]{0,30}out of mem[oe]ry'
    - '(?:not enough|insufficient) (?:gpu|cuda|video) memory'
    - '(?:not enough|insufficient) vram'
    - 'gpu memory (?:is not enough|overflows?|runs? out|ran out|is exhausted)'
    - '\b(?:oom|out of memory)\b[^.\n]{0,40}\b(?:on|with) [^.\n]{0,20}\b(?:gpus?|rtx|gtx|[avh]100|[kp]80|t4|[2-5]0[6-9]0)\b'
    - '显存(?:不足|不够|溢出|就?爆|占满|耗尽|超了|炸)'
    - '爆显存'
    - '\b(?:cuda|gpu)\W{0,3}(?:memory|mem) (?:error|explo|blows? up|is full|insufficient)'
    - 'out of mem[oe]ry(?![^.\n]{0,12}without)[^.\n]{0,40}\b(?:gpus?|cuda|batch.?size|vram)\b'
    - '显存[^。\n，]{0,4}(?:不足|不够|爆了|爆掉|溢出)'
    - '(?<!\bno)(?<!\bcpu)(?<!\bram)(?<!\bhost)(?<!\bavoid)(?<!\bavoids)(?<!\bprevent) oom(?:s|ed|ing)?\b(?![ _-]?kill)'
    - '^(?:oom |oom:)(?!kill)'
    - '(?:就oom|会oom|时oom|现oom|报oom|然oom)'
    - '\b(?:cuda|gpu) out of mem\w+'
  steps:
    - do: Set `FLAGS_fraction_of_gpu_memory_to_use` lower, such as 0.7, or free the GPU. Paddle reserves that share of the card in one piece, and less than that is free.
      when: {text: 'allocating <=? available'}
    - do: If your loop adds up loss tensors, add `loss.item()` instead, and run loops that do not train inside `with torch.no_grad():`. Each kept tensor keeps its whole graph on the GPU.
      when: {text: '(?:total|sum|running|mean)\w{0,12} ?(?:\+=|= ?\w{1,30} ?\+) ?\w{0,12}(?:loss|criterion)', not_text: '\.item\(\)|\.detach\(|\.data\[|no_grad', not_stack: [tensorflow, keras, jax, paddle, mxnet, caffe, caffe2, darknet]}
    - do: If several models or trials run in one process, give each a process of its own, or delete the earlier model and optimizer first.
      when: {text: '(?:multiple|several|repeated) (?:calls|times|runs|trials)[^.\n]{0,60}(?:memory|oom|malloc)|(?:second|next) (?:model|run|fold|trial)[^.\n]{0,40}(?:out of memory|\boom\b)'}
    - do: If it fails while the shuffle buffer fills, lower `buffer_size`, or shuffle file names before the images are decoded.
      when: {text: '(?:\boom\b|exhausted)[^.\n]{0,40}shuffl|shuffl[^.\n]{0,40}(?:\boom\b|exhausted)'}
    - do: Keep `batch` and raise {{subdivisions}} in the cfg file, up to 64, so that fewer images are on the GPU at once.
      when: {stack: [darknet], not_stack: [torch], not_settings: {subdivisions: '>=64'}}
      tried: 'subdivisions'
    - do: Lower `width` and `height` in the cfg file (multiples of 32, such as 416), and set `random=0`.
      when: {stack: [darknet], not_stack: [torch]}
      topic: image-size
    - do: Lower `batch_size` in the prototxt, for the TEST phase too. In training, `iter_size` in the solver makes up for it.
      when: {stack: [caffe], text: 'prototxt|solver|\btrain(?:ing)?\b', not_settings: {batch_size: 1}}
      tried: 'batch'
      topic: batch-size
    - do: The GPU still has {{free}} free, which on Windows often means that system memory ran out. Use fewer data loader workers, or enlarge the paging file.
      when: {os: [windows], message: 'allocate (?:[\d.]{1,7} MiB|[1-3]\.\d\d GiB).{0,90}; (?P<free>(?:[4-9]|\d\d)\.\d\d GiB) free'}
      topic: workers
    - do: Lower {{eval_batch_size}}, which is often set apart from the training one, and run validation and testing without gradients (`torch.no_grad()` in PyTorch).
      when: {text: '(?:out of memory|\boom\b)[^.\n]{0,40}\b(?:during|in|at|when|while) (?:the )?(?:validat|evaluat|testing|test\b)|\b(?:validation|evaluation|testing|test)\b[^.\n]{0,50}(?:out of memory|\boom\b)|(?:验证|测试|评估)[^。\n]{0,15}(?:显存|oom|out of memory)|(?:after|end of) (?:the )?(?:first|1st|one|each) epoch', not_stack: [tensorflow, keras, jax, paddle, mxnet, caffe, caffe2, darknet, vllm, sglang], not_frames: 'backward'}
      tried: 'no_grad|inference_mode'
    - do: The tensor that did not fit has {{rows}} rows. If that is your whole data set, feed it in small batches, in evaluation too.
      when: {text: 'OOM when allocating tensor with shape ?\[(?P<rows>\d{4,6}),\d+,\d+,\d+\]'}
    - do: 'Put less on the GPU at once: halve {{batch_size}} until it fits or, if it takes one input at a time, shrink that input. If even a tiny one fails, see in `nvidia-smi` whether another process holds the card, and stop it or pick a free GPU.'
      when: {not_frames: '\b(?:infer|detect|predict|demo|test|eval|sample|generate)\w{0,20}\.py in |in predict\b', not_stack: [darknet, caffe, sglang], not_text: 'OOM when allocating tensor with shape ?\[1[ ,]\d+[ ,]\d+[ ,]\d+'}
      tried: '(?:reduc|lower|decreas|smaller|halv).{0,36}batch|batch.?size.{0,12}\b1\b|batch.{0,8}[调改设]'
      topic: batch-size
    - do: Try one small input on a GPU that `nvidia-smi` shows empty. If that fits, lower the test batch size, or downscale, crop or split the large inputs; if memory grows from one input to the next, turn gradients off (`torch.no_grad()` in PyTorch).
      when: {frames: '\b(?:infer|detect|predict|demo|test|eval|sample|generate)\w{0,20}\.py in |in predict\b', not_stack: [vllm, sglang]}
    - do: Halve {{batch_size}} in the command until the run fits. PyTorch ports of Darknet mostly ignore `batch` and `subdivisions` in the cfg file.
      when: {stack: [darknet], text: 'torch'}
      topic: batch-size
    - do: If even one sample does not fit in this card's {{total}}, use a larger GPU, such as Colab's, or run on the CPU.
      when: {message: '[; ](?P<total>[0-2]\.\d\d GiB|3\.00 GiB) total capacity'}
    - do: Lower vLLM's `gpu_memory_utilization` and `max_model_len`. It reserves that share of the card, whatever the size of the model.
      when: {stack: [vllm], not_stack: [sglang]}
    - do: Lower SGLang's `--mem-fraction-static` or `--max-running-requests`.
      when: {stack: [sglang]}
    - do: Lower {{sequence_length}}, for example by half. A transformer's memory grows at least in step with it, and one long sample is enough to overflow.
      when: {text: 'bert|gpt|\bt5|llama|qwen|glm|ernie|xlnet|seq_?len|max_len|cutoff_len', not_stack: [diffusers], not_settings: {sequence_length: '<=64'}}
      topic: sequence-length
      tried: 'seq\w{0,6}.len|max_len|cutoff_len'
    - do: Set `gradient_checkpointing=True` and train in 16 bits (`bf16` or `fp16`), which together save most of the memory of activations.
      when: {stack: [transformers, trl, peft], not_stack: [diffusers], text: '(?<!pre)(?<!pre-)train(?!ed)|fine.?tun|backward|训练|微调', not_text: 'gradient.checkpointing\W{1,4}true|--gradient.checkpointing'}
      tried: 'gradient.checkpoint'
    - do: If full fine-tuning is not a must, train a LoRA adapter, on a 4-bit model if need be. Adam takes about 16 GB for each billion trained parameters.
      when: {stack: [transformers, trl], not_stack: [peft, diffusers, bitsandbytes], frames: 'trainer\.py|in backward', text: '\w-[1-9]\d?(?:\.\d)?B\b', not_text: 'lora|\bfull\b|全参|全量'}
    - do: Turn on memory-efficient attention (SDPA or xformers), and lower the resolution. In training, add gradient checkpointing; for generation, `pipe.enable_model_cpu_offload()`.
      when: {text: 'diffusers|stable.diffusion|sdxl|dreambooth|kohya|xformers'}
    - do: If it fails on the first step even with the smallest batch, use smaller or cropped inputs, 16-bit precision or a smaller model. If it fails only later, look for one very large sample, or for validation that runs without `torch.no_grad()`.
      when: {not_stack: [tensorflow, keras, jax, paddle, mxnet, caffe, caffe2, darknet, vllm, sglang], not_frames: '\b(?:infer|detect|predict|demo|test|eval|sample|generate)\w{0,20}\.py in |in predict\b'}
    - do: If the smallest batch does not fit either, use smaller or cropped inputs, narrower layers or a GPU with more memory. If it fails only after a while, look for one very large sample, or a larger batch in evaluation.
      when: {stack: [tensorflow, keras, jax, paddle, mxnet, caffe2]}
    - do: If even one sample does not fit on a GPU that `nvidia-smi` shows empty, shrink the input, or use a card with more memory or the CPU. Several cards do not add up to one.
      when: {stack: [caffe]}
    - do: Shard more of the training state, with ZeRO stage 3 and `offload_optimizer` set to the CPU.
      when: {stack: [deepspeed], not_text: 'zero.?3|stage\W{1,4}3|zero 2 and 3'}
      tried: 'offload'
    - do: Add `--recompute-granularity full --recompute-method uniform --recompute-num-layers 1`, or raise the tensor-parallel size.
      when: {stack: [megatron]}
      tried: 'recompute'
    - do: Check that FSDP has an auto-wrap policy for the model's blocks. Wrapped as one unit, the whole model is gathered on every GPU.
      when: {stack: [fsdp], not_text: 'wrap_policy|layer_cls_to_wrap|fully_shard|fsdp2'}
    - do: Set `XLA_PYTHON_CLIENT_PREALLOCATE=false` if anything else uses this GPU, as JAX takes 75% of it at start. `jax.checkpoint` shrinks a backward pass.
      when: {stack: [jax], not_stack: [tpu]}
      tried: 'PREALLOCATE'
  ask: [gpu, command]
  examples:
    match:
      - 'RuntimeError: CUDA error: out of memory'
      - 'F0412 10:01:07.114 2210 syncedmem.cpp:71] Check failed: error == cudaSuccess (2 vs. 0)  out of memory'
      - 'ResourceExhaustedError: OOM when allocating tensor with shape[64,256,56,56] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc'
      - 'jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 4294967296 bytes.'
      - 'The second stage stops because my card runs out of VRAM.'
      - '一开始训练就提示显存不足。'
      - 'It goes OOM in the second epoch.'
    no_match:
      - 'ResourceExhaustedError: OOM when allocating tensor with shape[64,512,512] and type float on /job:localhost/replica:0/task:0/device:CPU:0 by allocator cpu'
      - 'How do I avoid OOM with long inputs?'

- id: gpu-held-by-other-process
  kind: gpu-oom
  title: the GPU ran out of memory, and part of it is held outside this run's tensors
  signatures:
    - '(?:CUDA|HIP|XPU)(?: error:)? out of memory'
  when: {findings: [oom-other-process], not_findings: [oom-absurd-allocation]}
  steps:
    - do: Run `nvidia-smi` and stop the other process that holds this GPU's memory, such as an earlier run or a notebook, or pick a free GPU with `CUDA_VISIBLE_DEVICES`.
      tried: 'nvidia-smi|no other process'
      topic: other-process
    - do: Lower vLLM's `gpu_memory_utilization`, or give it a GPU of its own. It reserves that share of the card.
      when: {stack: [vllm]}
    - do: Lower SGLang's `--mem-fraction-static`. It reserves that share of the card.
      when: {stack: [sglang]}
    - do: If TensorFlow is loaded too, set `TF_FORCE_GPU_ALLOW_GROWTH=true`. By default it takes nearly the whole card.
      when: {stack: [tensorflow]}
    - do: Halve {{batch_size}} until the run fits in the memory that is left.
      topic: batch-size
    - do: Call `torch.cuda.set_device(local_rank)` first, and load checkpoints with `map_location="cpu"`, or every rank puts a copy on GPU 0.
      when: {stack: [torchrun, ddp], frames: 'serialization\.py|module\.py in (?:_apply|to|cuda)'}
  ask: [nvidia-smi]
  examples:
    match:
      - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 512.00 MiB. GPU 0 has a total capacity of 39.39 GiB of which 201.00 MiB is free. Process 4117 has 31.20 GiB memory in use. Including non-PyTorch memory, this process has 7.97 GiB memory in use. Of the allocated memory 7.31 GiB is allocated by PyTorch, and 160.00 MiB is reserved by PyTorch but unallocated.'
    no_match:
      - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 512.00 MiB. GPU 0 has a total capacity of 39.39 GiB of which 201.00 MiB is free. Including non-PyTorch memory, this process has 39.17 GiB memory in use. Of the allocated memory 38.51 GiB is allocated by PyTorch, and 160.00 MiB is reserved by PyTorch but unallocated.'

- id: gpu-memory-fragmented
  kind: gpu-oom
  title: the GPU ran out of memory, although PyTorch holds some that is unused
  signatures:
    - '(?:CUDA|HIP|XPU)(?: error:)? out of memory'
  when: {findings: [oom-fragmentation], not_findings: [oom-other-process, oom-absurd-allocation], not_stack: [vllm, sglang]}
  steps:
    - do: Halve {{batch_size}}, and the input size if that is not enough. If it fails only when it validates, samples or saves, shrink that stage's own batch and run it under `torch.no_grad()`.
      topic: batch-size
    - do: If it only just does not fit, set `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True`, which lets PyTorch use its scattered reserve.
      when: {text: 'expandable_segments', not_os: [windows]}
      tried: 'expandable_segments|max_split_size_mb'
      topic: allocator
    - do: Set `PYTORCH_CUDA_ALLOC_CONF` to `max_split_size_mb:128` before starting Python.
      when: {text: 'max_split_size_mb'}
      tried: 'max_split_size_mb'
      topic: allocator
    - If the batch is already small, downscale or truncate the largest inputs. One large sample is enough to overflow.
  ask: [command]
  link: https://docs.pytorch.org/docs/stable/notes/cuda.html#memory-management
  examples:
    match:
      - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 23.64 GiB of which 410.00 MiB is free. Including non-PyTorch memory, this process has 23.22 GiB memory in use. Of the allocated memory 14.60 GiB is allocated by PyTorch, and 8.16 GiB is reserved by PyTorch but unallocated.'
    no_match:
      - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 23.64 GiB of which 410.00 MiB is free. Including non-PyTorch memory, this process has 23.22 GiB memory in use. Of the allocated memory 22.60 GiB is allocated by PyTorch, and 160.00 MiB is reserved by PyTorch but unallocated.'

- id: tensor-larger-than-gpu
  kind: gpu-oom
  title: a single tensor is larger than the whole GPU
  explanation: Freeing memory cannot help. An allocation this large usually comes from an oversized input or an unintended shape.
  signatures:
    - '(?:CUDA|HIP|XPU)(?: error:)? out of memory'
    - 'cuda runtime error \(2\)'
    - 'OOM when allocating tensor(?!.{0,300}by allocator (?:mkl)?cpu)'
    - 'Out of memory error on GPU'
  when: {findings: [oom-absurd-allocation]}
  steps:
    - do: Load the model with `attn_implementation="sdpa"` or `"flash_attention_2"`, which avoid building the full attention matrix.
      when: {stack: [transformers], frames: 'attention|attn'}
    - do: Downscale, truncate or split the input. One tensor alone is larger than the GPU, and attention and pairwise distances grow with the square of the input's size.
      topic: oversized-tensor
    - do: Lower {{batch_size}}, and never pass a whole data set as one batch.
      topic: batch-size
    - do: If the failing line combines two tensors, check that they have the same shape. `(N, 1)` against `(N,)` broadcasts to `(N, N)`.
      when: {code: '\w ?[-*+] ?\w[^\n]{0,80}\Z'}
  ask: [traceback, input-size]
  examples:
    match:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 596.05 GiB (GPU 0; 23.69 GiB total capacity; 1.20 GiB already allocated; 21.10 GiB free; 1.24 GiB reserved in total by PyTorch)'
    no_match:
      - 'RuntimeError: CUDA out of memory. Tried to allocate 596.00 MiB (GPU 0; 23.69 GiB total capacity; 22.20 GiB already allocated; 110.00 MiB free; 22.34 GiB reserved in total by PyTorch)'

- id: gpu-memory-grows
  kind: gpu-oom
  title: GPU memory grows until it runs out
  explanation: Either something keeps tensors alive from one step to the next, or later batches are larger than the first.
  signatures:
    - '(?:CUDA|HIP|XPU)(?: error:)? out of memory'
    - 'cuda runtime error \(2\)'
    - 'OOM when allocating tensor(?!.{0,300}by allocator (?:mkl)?cpu)'
    - 'Out of memory error on GPU'
  symptoms:
    - '(?:gpu|cuda|vram)(?: memory)?(?: usage| use| consumption)? (?:keeps? (?:on )?(?:increas|grow|ris|climb)|grows|leak)'
    - '显存.{0,6}(?:不断|一直|持续|逐渐|越来越).{0,3}[增涨长升大]'
    - '显存泄[漏露]'
  when:
    text: '(?:memory|vram)(?: usage| use| consumption)? (?:(?:just )?keeps? (?:on )?(?:increas|grow|ris|climb)|(?:is )?(?:gradually|slowly|steadily|continuously|constantly) (?:increas|grow)|(?:grows|increases) (?:with |after )?(?:every|each|over time|until|gradually|steadily|unlimited|without))|(?:gpu|cuda|vram)(?: memory)? leak|显存.{0,6}(?:不断|一直|持续|逐渐|越来越).{0,3}[增涨长升大]|显存泄[漏露]'
    not_findings: [oom-other-process, oom-absurd-allocation, oom-fragmentation]
  steps:
    - do: If the loop adds up losses or stores outputs, use `loss.item()` and `.detach().cpu()`. A tensor that is kept across steps keeps its whole graph on the GPU.
      when: {not_stack: [tensorflow, keras, jax, paddle, mxnet, caffe, caffe2, darknet]}
      tried: '\.item\(|detach'
    - do: If it grows in validation or inference, run that inside `with torch.no_grad():`, so that no activations are kept.
      when: {not_stack: [tensorflow, keras, jax, paddle, mxnet, caffe, caffe2, darknet]}
      tried: 'no_grad'
    - do: If models or ops are created inside a loop, build them once, or call `keras.backend.clear_session()` between them.
      when: {stack: [tensorflow, keras]}
      tried: 'clear_session'
    - do: Evaluate under `paddle.no_grad()`, and collect results with `.numpy()` and not as GPU tensors.
      when: {stack: [paddle]}
    - do: Lower {{batch_size}} or cap the input length. With inputs of varying size, memory rises each time a larger batch comes, which looks like a leak.
      topic: batch-size
  ask: [the loop that runs when memory grows, versions]
  examples:
    match:
      - "GPU memory keeps increasing with every epoch, and then:\n\nRuntimeError: CUDA error: out of memory"
    no_match:
      - "On the very first step I get:\n\nRuntimeError: CUDA error: out of memory"

- id: gpu-oom-in-evaluation
  kind: gpu-oom
  title: the GPU ran out of memory during evaluation
  explanation: Evaluation often has its own batch size, and it may record gradients or keep every prediction on the GPU.
  signatures:
    - '(?:CUDA|HIP|XPU)(?: error:)? out of memory'
    - 'cuda runtime error \(2\)'
    - 'OOM when allocating tensor(?!.{0,300}by allocator (?:mkl)?cpu)'
    - 'Out of memory error on GPU'
  when:
    phase: [evaluation]
    not_stack: [vllm, sglang, darknet, caffe]
    not_findings: [oom-other-process, oom-absurd-allocation, oom-fragmentation]
  steps:
    - do: Set `eval_accumulation_steps=1`, so that predictions move to the CPU, and shrink the logits with `preprocess_logits_for_metrics`.
      when: {frames: 'transformers/trainer'}
      tried: 'eval_accumulation_steps'
    - do: Run evaluation inside `with torch.no_grad():` (`volatile=True` before PyTorch 0.4). Calling `model.eval()` alone still keeps activations for gradients.
      when: {stack: [torch], not_stack: [lightning, ultralytics], not_frames: 'transformers/trainer|in decorate_(?:context|no_grad)', not_text: 'no_grad'}
    - Lower {{eval_batch_size}}, which is often set apart from the training one, and never feed the whole set at once.
    - do: If evaluation takes larger images than training does, downscale them or split them into tiles.
      when: {text: '(?<!user-)(?<!docker )(?<!alt=.)image(?!\]\()|\bimg(?! (?:width|src|alt))|resolution|conv[23]d|yolo|\bpatch|voxel|图[片像]', not_stack: [transformers]}
      topic: image-size
  ask: [gpu, command]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "train.py", line 88, in <module>
            validate(model, val_loader)
          File "train.py", line 51, in validate
            out = model(x)
        RuntimeError: CUDA error: out of memory
    no_match:
      - |
        Traceback (most recent call last):
          File "train.py", line 40, in train_one_epoch
            loss.backward()
        RuntimeError: CUDA error: out of memory

- id: model-does-not-fit-gpu
  kind: gpu-oom
  title: the GPU ran out of memory while the model was being loaded
  explanation: No batch had been run on this model yet, so a smaller batch size will not help.
  signatures:
    - '(?:CUDA|HIP|XPU)(?: error:)? out of memory'
  when:
    frames: 'in from_pretrained|module\.py in _apply|serialization\.py in |in set_module_tensor_to_device'
    not_stack: [vllm, sglang]
    not_findings: [oom-other-process, oom-absurd-allocation, oom-fragmentation]
  steps:
    - do: Load the file with `torch.load(path, map_location="cpu")`. Without it, the tensors go to the GPU that saved them, on top of the model.
      when: {frames: 'serialization\.py'}
      tried: 'map_location'
    - do: Load the weights in 16 bits with {{transformers_bfloat16}}, using `float16` on older cards, or in 4 with `BitsAndBytesConfig(load_in_4bit=True)`.
      when: {stack: [transformers], not_stack: [diffusers]}
    - do: Load the weights in 16 bits with {{diffusers_bfloat16}}, using `float16` on older cards, or in 4 with `BitsAndBytesConfig(load_in_4bit=True)`.
      when: {stack: [diffusers]}
    - do: If `nvidia-smi` shows the GPU in use before you start, stop what holds it, or pick a free one with `CUDA_VISIBLE_DEVICES`.
      tried: 'nvidia-smi|no other process'
      topic: other-process
    - do: Split the model over several GPUs, with `device_map="auto"` for inference, or FSDP or ZeRO stage 3 for training.
      when: {stack: [transformers]}
    - If the GPU is empty, use a smaller model or a larger GPU. The weights alone take 4 GB for each billion parameters in float32, and half that in 16 bits.
  ask: [nvidia-smi, the name and size of the model]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "run.py", line 12, in <module>
            model.to("cuda")
          File "/opt/env/lib/python3.11/site-packages/torch/nn/modules/module.py", line 927, in _apply
            param_applied = fn(param)
        RuntimeError: CUDA error: out of memory
    no_match:
      - 'RuntimeError: CUDA error: out of memory'

- id: optimizer-state-does-not-fit
  kind: gpu-oom
  title: the optimizer's state does not fit on the GPU
  explanation: Adam keeps two more values for every trained parameter, whatever the batch size. Full training takes about 16 bytes a parameter.
  signatures:
    - '(?:CUDA|HIP|XPU)(?: error:)? out of memory'
  when:
    frames: 'optim/\w+\.py in (?:_init_group|_multi_tensor_adamw?|_single_tensor_adamw?)|in initialize_optimizer_states'
    not_findings: [oom-other-process, oom-absurd-allocation, oom-fragmentation]
  steps:
    - do: Use an optimizer with less state, such as `optim="adamw_bnb_8bit"` or `optim="adafactor"`.
      when: {stack: [transformers], not_stack: [deepspeed]}
    - do: Use an optimizer with less state, such as `bitsandbytes.optim.AdamW8bit` or Adafactor.
      when: {not_stack: [transformers, deepspeed]}
    - Train fewer parameters, with LoRA or by freezing layers. Adam keeps two more values for each trained one, whatever the batch size.
    - Shard the optimizer's state over several GPUs with FSDP or ZeRO, or move it to RAM with DeepSpeed's `offload_optimizer`.
    - do: Pass `foreach=False` or `fused=True` to the optimizer, which avoids a temporary copy of all the parameters.
      when: {frames: '_multi_tensor_'}
  ask: [gpu, the name and size of the model]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "train.py", line 61, in <module>
            optimizer.step()
          File "/opt/env/lib/python3.11/site-packages/torch/optim/adam.py", line 177, in _init_group
            state["exp_avg"] = torch.zeros_like(
        RuntimeError: CUDA error: out of memory
    no_match:
      - 'RuntimeError: CUDA error: out of memory'

- id: inference-engine-oom
  kind: gpu-oom
  title: the inference engine ran out of GPU memory
  explanation: It sets most of the GPU aside for weights and the KV cache. Activations and CUDA graphs have to fit in the rest.
  signatures:
    - '(?:CUDA|HIP|XPU)(?: error:)? out of memory'
  when:
    stack: [vllm, sglang]
    not_stack: [trl, deepspeed, fsdp, megatron]
    not_findings: [oom-other-process, oom-absurd-allocation]
    not_frames: 'in backward'
  steps:
    - do: The weights do not fit. Spread them over more GPUs with a larger tensor-parallel size, or use a quantized checkpoint.
      when: {frames: 'in (?:create_weights|load_model|load_weights|_?initialize_model)\b'}
    - do: Lower `--mem-fraction-static`, to 0.7 for example, which leaves more of the GPU for activations and CUDA graphs.
      when: {stack: [sglang], not_frames: 'in (?:create_weights|load_model|load_weights|_?initialize_model)\b'}
      tried: 'mem.fraction.static'
    - do: If it fails on long prompts, set `--chunked-prefill-size 2048`. If it fails under load, lower `--max-running-requests`.
      when: {stack: [sglang], not_frames: 'in (?:create_weights|load_model|load_weights|_?initialize_model)\b'}
    - do: Lower `gpu_memory_utilization`, to 0.8 for example, and `max_num_seqs`.
      when: {not_stack: [sglang], not_frames: 'in (?:create_weights|load_model|load_weights|_?initialize_model)\b'}
      tried: 'gpu.memory.utilization'
    - do: Lower `max_model_len`, and set `enforce_eager=True` to save the memory of CUDA graphs.
      when: {not_stack: [sglang], not_frames: 'in (?:create_weights|load_model|load_weights|_?initialize_model)\b'}
    - do: Check with `nvidia-smi` that no worker of an earlier run still holds the GPU.
      when: {not_stack: [rocm]}
  ask: [gpu, command]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/opt/env/lib/python3.12/site-packages/vllm/v1/worker/gpu_model_runner.py", line 1210, in execute_model
            hidden = self.model(input_ids)
        RuntimeError: CUDA error: out of memory
    no_match:
      - 'RuntimeError: CUDA error: out of memory'

- id: kv-cache-does-not-fit
  kind: gpu-oom
  title: there is no GPU memory left for the KV cache
  explanation: The weights fit in the engine's share of the GPU, but the cache for the requested context does not.
  signatures:
    - 'No available memory for the cache blocks'
    - 'larger than the maximum number of tokens that can be stored in KV cache'
    - 'larger than the available KV cache memory'
    - 'Not enought? memory\. Please try to increase --mem-fraction-static'
    - 'Loaded weights leave no GPU memory for the KV cache'
  steps:
    - do: Lower `max_model_len` to the longest prompt and answer that you need.
      when: {not_text: 'mem-fraction-static'}
    - do: Raise `gpu_memory_utilization`, up to about 0.95 if nothing else uses the GPU.
      when: {not_text: 'mem-fraction-static'}
    - do: Raise `--mem-fraction-static`, the share for weights and cache together, in small steps.
      when: {text: 'mem-fraction-static'}
    - Check with `nvidia-smi` that nothing else holds the GPU.
    - Spread the model over more GPUs with a larger tensor-parallel size, or use a quantized checkpoint.
  ask: [gpu, command]
  examples:
    match:
      - 'ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization` when initializing the engine.'
      - "ValueError: The model's max seq len (32768) is larger than the maximum number of tokens that can be stored in KV cache (9120)."
    no_match:
      - 'ValueError: User-specified max_model_len (65536) is greater than the derived max_model_len'

- id: engine-share-not-free
  kind: gpu-oom
  title: the GPU has less free memory than the inference engine asks for
  explanation: The engine claims a share of the card's total memory at start, and something else already holds part of it.
  signatures:
    - 'on startup is less than desired GPU memory utilization'
    - 'The memory capacity is unbalanced\. Some GPUs may be occupied'
  steps:
    - Find what holds the GPU with `nvidia-smi`, and stop it or pick free GPUs with `CUDA_VISIBLE_DEVICES`.
    - do: If the GPU is meant to be shared, lower `gpu_memory_utilization` to less than the share that is free.
      when: {text: 'desired GPU memory utilization'}
  ask: [nvidia-smi]
  examples:
    match:
      - 'ValueError: Free memory on device (9.1/23.5 GiB) on startup is less than desired GPU memory utilization (0.9, 21.15 GiB).'
    no_match:
      - 'ValueError: GPU memory utilization must be less than 1.0. Got 1.2.'

- id: quantized-model-spills-to-cpu
  kind: gpu-oom
  title: the model does not fit in the free GPU memory
  explanation: The automatic device map found too little room on the GPU and sent layers to the CPU or the disk.
  signatures:
    - 'Some modules are dispatched on the CPU or the disk'
    - 'You are trying to offload the whole model to the disk'
  steps:
    - Check with `nvidia-smi` that a GPU is visible and empty. In a notebook, restart the kernel to drop earlier copies of the model.
    - Load the model in 4 bits with `BitsAndBytesConfig(load_in_4bit=True)`, or take a smaller one.
    - >-
      If it should just fit, pass `device_map={"": 0}`. The automatic map leaves a margin.
    - do: For slow inference with part of the model in RAM, set `llm_int8_enable_fp32_cpu_offload=True`.
      when: {text: 'Some modules are dispatched'}
  ask: [gpu, the name and size of the model]
  examples:
    match:
      - 'ValueError: Some modules are dispatched on the CPU or the disk. Make sure you have enough GPU RAM to fit the quantized model.'
    no_match:
      - "RuntimeError: You can't move a model that has some modules offloaded to cpu or disk."

- id: gpu-library-cannot-allocate
  kind: gpu-oom
  title: cuBLAS or cuDNN could not set up its resources on the GPU
  signatures:
    - 'CUBLAS_STATUS_ALLOC_FAILED'
    - 'CUDNN_STATUS_ALLOC_FAILED'
    - 'CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED'
    - 'CUSOLVER_STATUS_ALLOC_FAILED'
    - 'CUFFT_ALLOC_FAILED'
    - 'cublas runtime error : resource allocation failed'
    - 'CUBLAS_STATUS_SUCCESS \(3 vs\. 0\)'
  steps:
    - Watch `nvidia-smi` as it fails. If the GPU is full, stop the other processes or halve {{batch_size}}; if it has room, run one batch on the CPU, since this error can hide a label or token id that is out of range.
    - do: Set `TF_FORCE_GPU_ALLOW_GROWTH=true` (in TensorFlow 1, `config.gpu_options.allow_growth = True`), so that TensorFlow does not take the whole card and leaves room for cuBLAS and cuDNN.
      when: {stack: [tensorflow, keras], not_frames: 'torch/'}
      tried: 'allow.growth|memory.growth'
  ask: [nvidia-smi]
  examples:
    match:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`'
    no_match:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasSgemm(handle)`'

- id: mps-out-of-memory
  kind: gpu-oom
  title: the Apple GPU ran out of memory
  explanation: It shares the Mac's RAM with every other program, and one process may take only so much of it.
  signatures:
    - 'MPS backend out of memory'
    - 'Invalid buffer size: [\d.]+ Gi?B'
    - 'kIOGPUCommandBufferCallbackErrorOutOfMemory'
  steps:
    - do: Halve {{batch_size}} or the input size. The Apple GPU shares the Mac's RAM with every other program.
      topic: batch-size
    - Close other large programs, and load the model in 16 bits or take a smaller one.
    - do: As a last resort, lift the limit with `PYTORCH_MPS_HIGH_WATERMARK_RATIO=0.0`. The Mac may then swap heavily or freeze.
      when: {text: 'MPS backend out of memory'}
      tried: 'WATERMARK'
  ask: [ram, command]
  link: https://docs.pytorch.org/docs/stable/mps_environment_variables.html
  examples:
    match:
      - 'RuntimeError: MPS backend out of memory (MPS allocated: 17.02 GB, other allocations: 1.01 GB, max allowed: 18.13 GB). Tried to allocate 256.00 MB on private pool.'
    no_match:
      - 'RuntimeError: Placeholder storage has not been allocated on MPS device!'

- id: tpu-out-of-memory
  kind: gpu-oom
  title: the TPU ran out of memory
  explanation: Each core has only its own share of the memory, and in data-parallel training holds the whole model and its optimizer state.
  when: {stack: [tpu], not_text: 'GPU_\d+_bfc|CUDA_ERROR|CUDA out of memory|device:GPU:\d'}
  signatures:
    - 'Resource[_ ]?exhausted(?:Error)?: (?:\{\{[^{}]*\}\} )?(?:Out of memory|failed to allocate)'
    - 'Failed to allocate request for [\d.]+[a-z]+ \(\d+B\) on device ordinal'
    - 'Ran out of memory in memory space hbm'
    - 'RESOURCE_EXHAUSTED: .{0,80}Attempting to (?:allocate|reserve) [\d.]+[KMG]'
  symptoms:
    - '\btpu\b[^.\n]{0,30}(?:out of memory|\boom\b)'
    - '(?:out of memory|\boom\b)[^.\n]{0,30}\bon (?:a |the )?tpu'
  steps:
    - If it fails while the weights or the optimizer's state are created, use a smaller model or a lighter optimizer such as Adafactor, or shard them over the cores.
    - do: If it fails in a step, lower {{batch_size}} or the input size, and compute in bfloat16.
  ask: [the type of TPU and the size of the model]
  examples:
    match:
      - "Training with TPUStrategy stops:\n\nResourceExhaustedError: Ran out of memory in memory space hbm. Used 9.1G of 7.48G hbm."
    no_match:
      - 'RuntimeError: CUDA error: out of memory'

- id: model-offloaded-to-disk
  kind: gpu-oom
  title: the model fits neither the GPU nor the RAM
  signatures:
    - 'We need an .?offload_dir.? to dispatch this model'
    - 'had weights offloaded to the disk'
  steps:
    - do: '`device_map="auto"` found too little free memory. Free the GPU, or load the model in half precision or 4 bits. To go on slowly from disk, pass `offload_folder="offload"` to each `from_pretrained`, the adapter''s too.'
      final: true
  examples:
    match:
      - 'ValueError: We need an `offload_dir` to dispatch this model according to this `device_map`'
    no_match:
      - 'ValueError: We need a `device_map` to dispatch this model'

- id: allocator-hides-oom
  kind: gpu-oom
  title: the GPU ran out of memory, and PyTorch failed while reporting it
  signatures:
    - 'NVML_SUCCESS == r INTERNAL ASSERT FAILED'
  steps:
    - do: 'Treat it as out of memory: use a smaller batch or model, or a larger GPU slice. On MIG and Jetson, PyTorch cannot query the device for its usual message. If `expandable_segments` is on, turn it off.'
      final: true
  examples:
    match:
      - 'RuntimeError: NVML_SUCCESS == r INTERNAL ASSERT FAILED at "../c10/cuda/CUDACachingAllocator.cpp":844'
    no_match:
      - 'RuntimeError: Failed to initialize NVML: Driver/library version mismatch'
