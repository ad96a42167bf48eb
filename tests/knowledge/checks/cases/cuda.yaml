gpu-too-new-for-cuda:
  fires:
    torch's build:
      report: "GPU: RTX 5090\ntorch==2.5.1+cu124"
      says: too new for CUDA 12.4, which this torch was built with. Use a build for CUDA 12.8
    torch's warning:
      report: |
        NVIDIA Graphics Device with CUDA capability sm_86 is not compatible with the current PyTorch installation.
        The current PyTorch install supports CUDA capabilities sm_37 sm_50 sm_60 sm_70.
      says: compute capability 8.6, and this torch has kernels only up to 7.0
    the warning of torch 2.13:
      report: |
        Found GPU0 NVIDIA B200 which is of compute capability (CC) 10.0.
        - 5.0 which supports hardware CC >=5.0,<6.0 except {5.3}
        - 9.0 which supports hardware CC >=9.0,<10.0
      says: compute capability 10.0, and this torch has kernels only up to 9.0
    the toolkit:
      report: "GPU: RTX 3080\nCUDA version: 10.1\nnvcc fatal   : Unsupported gpu architecture 'compute_86'"
      says: too new for CUDA 10.1. Use a build for CUDA 11.1
  quiet:
    a later minor version runs too: |
      Found GPU0 NVIDIA GB10 which is of cuda capability 12.1.
      Minimum and Maximum cuda capability supported by this version of PyTorch is (8.0) - (12.0)
    Ada runs Ampere's code: "GPU: RTX 4090\ntorch==1.13.1+cu117"
    the wheel brings a newer CUDA: "GPU: RTX 3090\nCUDA version: 10.1\ntorch==1.13.1+cu117"
    the toolkit has no part in the error: "GPU: RTX 3090\nCUDA version: 10.1\nKeyError: 'label'"

gpu-too-old-for-build:
  fires:
    torch's warning:
      report: |
        UserWarning: Found GPU0 GeForce GT 710 which is of cuda capability 3.5.
            PyTorch no longer supports this GPU because it is too old.
      says: no longer supports the `GeForce GT 710` (compute capability 3.5)
    torch's list:
      report: |
        Tesla K20m with CUDA capability sm_35 is not compatible with the current PyTorch installation.
        The current PyTorch install supports CUDA capabilities sm_37 sm_50 sm_60 sm_70.
      says: compute capability 3.5, and this torch needs 3.7
    the warning of torch 2.9:
      report: |
        Found GPU0 Quadro P2000 which is of cuda capability 6.1.
            Minimum and Maximum cuda capability supported by this version of PyTorch is
            (7.0) - (12.0)
      says: compute capability 6.1, and this torch needs 7.0
    the warning of torch 2.13, with a launcher's prefix:
      report: |
        (worker pid=7) Found GPU1 Quadro GV100 which is of compute capability (CC) 7.0.
        (worker pid=7) - 7.5 which supports hardware CC >=7.5,<8.0
        (worker pid=7) - 10.0 which supports hardware CC >=10.0,<11.0 except {10.1}
      says: compute capability 7.0, and this torch needs 7.5
    wheels that dropped it before CUDA did:
      report: "GPU: Tesla P40\ntorch==2.8.0+cu128\nRuntimeError: CUDA error: no kernel image is available"
      says: The wheels of torch 2.8.0 for CUDA 12.8 have no kernels
    TensorFlow's notice:
      report: >-
        I tensorflow/core/common_runtime/gpu/gpu_device.cc:1657] Ignoring visible gpu device (device: 0)
        with Cuda compute capability 3.0. The minimum required Cuda capability is 3.5.
      says: this TensorFlow needs 3.5
    the table:
      report: "GPU: GTX 1080 Ti\ntorch==2.9.0+cu130"
      says: (compute capability 6.1) is too old for CUDA 13.0
  quiet:
    the last wheels for it: "GPU: V100\ntorch==2.14.0+cu126\nRuntimeError: CUDA error: no kernel image is available"
    it may be built from source: "GPU: V100\ntorch==2.16.0\nKeyError: 'label'"
    still supported: "GPU: Tesla K80\ntorch==1.13.1+cu117"

driver-too-old:
  fires:
    an older major version:
      report: "Nvidia driver version: 470.57.02\ntorch==2.1.0+cu121"
      says: Driver `470.57.02` is too old for CUDA 12.1, which this torch was built with. Update it to 525
    before CUDA 11 the minor version counts:
      report: |
        Driver version: 418.67
        My toolkit is CUDA 10.2.
        RuntimeError: CUDA driver version is insufficient for CUDA runtime version
      says: Update it to 440
  quiet:
    the same major version: "Nvidia driver version: 525.60.13\ntorch==2.5.1+cu124"
    it works all the same: "Is CUDA available: True\nNvidia driver version: 470.57.02\ntorch==2.1.0+cu121"

toolkit-torch-mismatch:
  fires:
    in a build:
      report: |
        CUDA used to build PyTorch: 12.1
        CUDA runtime version: 11.5.119
        RuntimeError: Error building extension 'fused_adam'
      says: CUDA 11.5 toolkit, but torch was built with CUDA 12.1
  quiet:
    nothing is compiled: "CUDA used to build PyTorch: 12.1\nCUDA runtime version: 11.5.119\nKeyError: 'label'"
    only the minor version differs: |
      CUDA used to build PyTorch: 12.1
      CUDA runtime version: 12.4.131
      RuntimeError: Error building extension 'fused_adam'

tensorflow-cuda-mismatch:
  fires:
    the missing library:
      report: |
        TensorFlow version: 1.12.0
        CUDA version: 10.0
        ImportError: libcublas.so.9.0: cannot open shared object file: No such file or directory
      says: needs CUDA 9.0, but the report shows CUDA 10.0
    the table:
      report: |
        TensorFlow version: 2.10.1
        CUDA version: 12.1
        W tensorflow/core/common_runtime/gpu/gpu_device.cc:1934] Cannot dlopen some GPU libraries.
      says: needs CUDA 11.x, but the report shows CUDA 12.1
  quiet:
    the same major version: |
      TensorFlow version: 2.10.1
      CUDA version: 11.8
      W tensorflow/core/common_runtime/gpu/gpu_device.cc:1934] Cannot dlopen some GPU libraries.
    only the driver's limit is shown: |
      TensorFlow version: 2.10.1
      | NVIDIA-SMI 535.54.03    Driver Version: 535.54.03    CUDA Version: 12.2 |
      W tensorflow/core/common_runtime/gpu/gpu_device.cc:1934] Cannot dlopen some GPU libraries.
    it is built from source: |
      I built it from source.

      TensorFlow version: 1.13.1
      CUDA version: 9.0
      ImportError: libcudnn.so.7: cannot open shared object file: No such file or directory
    the remark has no part in the error: |
      CUDA version: 10.2
      W tensorflow/stream_executor/dso_loader.cc:64] Could not load dynamic library 'libcudart.so.11.0'
      KeyError: 'label'
    the library is named for its major version: |
      TensorFlow version: 2.1.0
      CUDA version: 10.1
      ImportError: Could not find 'cublas64_10.dll'
    only cuDNN is missing: |
      TensorFlow version: 2.4.0
      CUDA version: 10.1
      I tensorflow/stream_executor/dso_loader.cc:48] Successfully opened dynamic library libcudart.so.10.1
      W tensorflow/core/common_runtime/gpu/gpu_device.cc:1753] Cannot dlopen some GPU libraries.
    the version is cuDNN's: |
      TensorFlow version: 2.10.1
      CUDA/cuDNN version: 8.1
      W tensorflow/core/common_runtime/gpu/gpu_device.cc:1934] Cannot dlopen some GPU libraries.
    its libraries load: "TensorFlow version: 1.14.0\nCUDA version: 10.1\nKeyError: 'label'"
