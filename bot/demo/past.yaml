# Made-up threads for the demo's tracker. Each is filed once for every date, by another reporter.
- title: CUDA out of memory at the first backward pass
  dates: [2024-06-04, 2024-07-19, 2024-07-28, 2024-10-02, 2024-12-11]
  error: "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 23.64 GiB of which 412.00 MiB is free."
  fix: Set `gradient_checkpointing=true` in the config. The default sequence length needs it on a 24 GB card.
- title: DataLoader worker is killed by a bus error in Docker
  dates: [2024-06-21, 2024-09-09, 2024-11-15]
  error: "RuntimeError: DataLoader worker (pid 212) is killed by signal: Bus error. It is possible that dataloader's workers are out of shared memory."
  fix: Start the container with `--shm-size=8g`. Our loader passes whole clips through shared memory.
- title: Size mismatch when fine-tuning from the released checkpoint
  dates: [2024-08-07, 2024-08-26, 2024-11-03]
  error: "RuntimeError: Error(s) in loading state_dict for Classifier:\n\tsize mismatch for head.weight: copying a param with shape torch.Size([400, 768]) from checkpoint, the shape in current model is torch.Size([12, 768])."
  fix: Pass `--reset-head`, so that the last layer is not loaded. Your data set has fewer classes.
- title: ImportError after a fresh install
  dates: [2024-09-17, 2024-09-18, 2024-09-24]
  error: "ImportError: cannot import name 'AdamW' from 'transformers'"
  fix: Update to the latest release, which takes `AdamW` from `torch.optim`.
- title: The manifest is refused after adding clips
  dates: [2024-10-14, 2024-12-02]
  error: "ValueError: the shard manifest lists 4100 clips but its frame table was built for 4096 clips and cannot be extended"
  fix: Delete `cache/frames.idx` and start again. The table is rebuilt from the manifest.
- title: Resuming fails in the averaging callback
  dates: [2024-11-21, 2024-12-09, 2024-12-20]
  error: "RuntimeError: the averaging callback was restored with 3 snapshots but its window expects 5 of them"
