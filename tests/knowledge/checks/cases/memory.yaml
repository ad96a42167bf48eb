oom-card-too-small:
  fires:
    torch 1:
      report: &full >-
        RuntimeError: CUDA out of memory. Tried to allocate 512.00 MiB (GPU 0; 8.00 GiB total capacity;
        6.90 GiB already allocated; 100.00 MiB free; 7.10 GiB reserved in total by PyTorch)
      says: tensors take 6.9 GiB of the GPU's 8.0 GiB, and it asks for 512 MiB more
    torch 2 in a container:
      report: &container >-
        torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 100.00 MiB. GPU 0 has a total capacty of
        40.00 GiB of which 20.00 MiB is free. Process 4100 has 39.90 GiB memory in use. Of the allocated memory
        39.00 GiB is allocated by PyTorch, and 300.00 MiB is reserved by PyTorch but unallocated.
      says: take 39.0 GiB of the GPU's 40.0 GiB
  quiet:
    enough is free: >-
      RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB (GPU 0; 8.00 GiB total capacity;
      6.00 GiB already allocated; 1.20 GiB free; 6.10 GiB reserved in total by PyTorch)
    no figures: "RuntimeError: CUDA error: out of memory"

oom-other-process:
  fires:
    it is named:
      report: >-
        torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 700.00 MiB. GPU 0 has a total capacity of
        80.00 GiB of which 300.00 MiB is free. Process 4200 has 60.00 GiB memory in use. Including non-PyTorch memory,
        this process has 19.70 GiB memory in use. Of the allocated memory 18.00 GiB is allocated by PyTorch, and
        900.00 MiB is reserved by PyTorch but unallocated.
      says: Process 4200 holds 60.0 GiB of the GPU's 80.0 GiB; this run had 19.7 GiB
    it follows from the sums:
      report: >-
        RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB (GPU 0; 24.00 GiB total capacity;
        1.90 GiB already allocated; 4.00 MiB free; 2.00 GiB reserved in total by PyTorch)
      says: hold 22.0 GiB of the GPU's 24.0 GiB
  quiet:
    the listed process is this one: *container
    the rest is the CUDA context: >-
      RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB (GPU 0; 4.00 GiB total capacity;
      2.60 GiB already allocated; 0 bytes free; 2.70 GiB reserved in total by PyTorch)

oom-fragmentation:
  fires:
    much lies idle:
      report: >-
        RuntimeError: CUDA out of memory. Tried to allocate 1.50 GiB (GPU 0; 24.00 GiB total capacity;
        14.00 GiB already allocated; 500.00 MiB free; 22.50 GiB reserved in total by PyTorch)
      says: holds 8.5 GiB that no tensor uses, yet found no piece of 1.5 GiB in it. Lower the batch size or the size of the inputs.
    the release has an option:
      report: >-
        RuntimeError: CUDA out of memory. Tried to allocate 1.50 GiB (GPU 0; 24.00 GiB total capacity;
        14.00 GiB already allocated; 500.00 MiB free; 22.50 GiB reserved in total by PyTorch)
        If reserved memory is >> allocated memory try setting max_split_size_mb to avoid fragmentation.
      says: try `PYTORCH_CUDA_ALLOC_CONF=max_split_size_mb:128`
  quiet:
    little lies idle: *full
    a little, though more than the request: *container

oom-absurd-allocation:
  fires:
    more than the card:
      report: >-
        RuntimeError: CUDA out of memory. Tried to allocate 96.00 GiB (GPU 0; 24.00 GiB total capacity;
        1.00 GiB already allocated; 21.00 GiB free; 1.20 GiB reserved in total by PyTorch)
      says: asks for 96.0 GiB, more than the whole GPU (24.0 GiB)
    TensorFlow:
      report: >-
        ResourceExhaustedError: OOM when allocating tensor with shape[1048576,262144] and type float on
        /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc
      says: asks for 1,024.0 GiB, more than any GPU
  quiet:
    an ordinary request: *full
    host memory: >-
      RuntimeError: DefaultCPUAllocator: not enough memory: you tried to allocate 900000000000 bytes.

gpu-memory-not-pooled:
  fires:
    the sum is stated:
      report: |
        I train on 4 GPUs with 8 GB each, so 32 GB in total.
        RuntimeError: CUDA error: out of memory
      says: 4 GPUs of 8 GB are not one GPU of 32 GB
  quiet:
    no sum is stated: |
      I train on 4 GPUs with 8 GB each.
      RuntimeError: CUDA error: out of memory
    the sum is the machine's RAM: |
      I train on 4 GPUs with 8 GB each, and have 32 GB of RAM in total.
      RuntimeError: CUDA error: out of memory
    the model is sharded: |
      I train with FSDP on 4 GPUs with 8 GB each, so 32 GB in total.
      RuntimeError: CUDA error: out of memory
