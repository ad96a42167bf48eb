torchvision-mismatch:
  fires:
    torch 2:
      report: "torch==2.4.0\ntorchvision==0.16.2"
      says: torchvision 0.16.2 was not built for torch 2.4.0, which goes with torchvision 0.19
    torch 1:
      report: "torch==1.10.2\ntorchvision==0.12.0"
      says: goes with torchvision 0.11
    torch after the last pair:
      report: "torch==2.15.0\ntorchvision==0.28.0"
      says: goes with torchvision 0.29 or later
    torchvision after the last pair:
      report: "torch==2.13.0\ntorchvision==0.29.2"
      says: goes with torchvision 0.28.
  quiet:
    both after the last pair: "torch==2.16.0\ntorchvision==0.29.2"
    a pair: "torch==2.4.1+cu121\ntorchvision==0.19.1+cu121"
    a development build: "torch==2.5.0.dev20240801\ntorchvision==0.19.1"
    newer than the table: "torch==3.0.0\ntorchvision==0.40.0"
    plain Python: "torch==1.8.1\ntorchvision==0.2.2"

numpy2-old-wheels:
  fires:
    the versions:
      report: "numpy==2.1.3\ntorch==2.1.2"
      says: torch 2.1.2 was built for NumPy 1, but you have 2.1.3
    Windows:
      report: "OS: Windows 11\nnumpy==2.1.3\ntorch==2.4.0"
      says: upgrade torch to 2.4.1 or later.
    the system is not stated:
      report: "numpy==2.1.3\ntorch==2.2.0"
      says: upgrade torch to 2.3 or later (2.4.1 on Windows).
    NumPy's notice:
      report: |
        A module that was compiled using NumPy 1.x cannot be run in
        NumPy 2.0.2 as it may crash.
      says: loaded under NumPy 2.0.2
  quiet:
    new wheels: "numpy==2.1.3\ntorch==2.3.0\npandas==2.2.2"
    new wheels on Windows: "OS: Windows 11\nnumpy==2.1.3\ntorch==2.4.1"
    WSL runs Linux's wheels: "OS: Windows 11 with WSL2\nnumpy==2.1.3\ntorch==2.3.1"
    NumPy 1: "numpy==1.26.4\ntorch==2.1.2"
    the deciding digit is not stated: "numpy==2.1.3\npandas==2.2"

tensorflow-windows-gpu:
  fires:
    native Windows:
      report: "OS: Windows 11\nTensorFlow version: 2.15.0\n\nIt does not find my GPU."
      says: TensorFlow 2.15.0 cannot use a GPU on native Windows
  quiet:
    the last that could: "OS: Windows 11\nTensorFlow version: 2.10.1\n\nIt does not find my GPU."
    WSL: "OS: Windows 11 with WSL2\nTensorFlow version: 2.15.0\n\nIt does not find my GPU."
    no GPU is wanted: "OS: Windows 11\nTensorFlow version: 2.15.0\nKeyError: 'label'"
