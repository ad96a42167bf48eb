image-channels:
  fires:
    a bit depth:
      report: |
        My images have a bit depth of 32.
        
        RuntimeError: Given groups=1, weight of size [8, 3, 3, 3], expected input[2, 4, 64, 64] to have 3 channels, but got 4 channels instead
      says: |-
        such as alpha
    a channel of depth:
      report: |
        I train on my own RGB-D images.
        
        RuntimeError: Given groups=1, weight of size [8, 3, 3, 3], expected input[2, 4, 64, 64] to have 3 channels, but got 4 channels instead
      says: |-
        To train on all of them, set its input channels to 4.
    a stated setting:
      report: |
        python train.py --input_nc 3
        RuntimeError: Given groups=1, weight of size [8, 3, 3, 3], expected input[2, 1, 64, 64] to have 3 channels, but got 1 channels instead
      says: "or change `--input_nc 3` to 1"
    channels last:
      report: "ValueError: Cannot feed value of shape (1, 64, 64, 4) for Tensor 'x:0', which has shape '(?, 64, 64, 3)'"
      says: "`.convert(\"RGB\")`"
    a reshape:
      report: "RuntimeError: shape '[1, 3, 100, 200]' is invalid for input of size 80000"
      says: "have a fourth channel"
  quiet:
    the channels agree: "RuntimeError: shape '[1, 3, 100, 200]' is invalid for input of size 60000"
    a reshape of another size: "RuntimeError: shape '[1, 3, 100, 200]' is invalid for input of size 67500"
    a layer further in: "RuntimeError: Given groups=1, weight of size [8, 3, 3, 3], expected input[2, 64, 8, 8] to have 3 channels, but got 64 channels instead"

axes-out-of-order:
  fires:
    a convolution:
      report: "RuntimeError: Given groups=1, weight of size [8, 3, 3, 3], expected input[2, 96, 96, 3] to have 3 channels, but got 96 channels instead"
      says: "`x.permute(0, 3, 1, 2)`"
    two shapes:
      report: "ValueError: Cannot feed value of shape (8, 3, 40, 60) for Tensor 'x:0', which has shape '(?, 40, 60, 3)'"
      says: "the order `(0, 2, 3, 1)`"
  quiet:
    other sizes: "ValueError: Cannot feed value of shape (8, 30, 50) for Tensor 'x:0', which has shape '(?, 40, 60)'"

axis-of-one:
  fires:
    no batch axis:
      report: "ValueError: Cannot feed value of shape (40, 60, 3) for Tensor 'x:0', which has shape '(?, 40, 60, 3)'"
      says: "`np.expand_dims(x, 0)`"
    no channel axis:
      report: "ValueError: Cannot feed value of shape (8, 40, 60) for Tensor 'x:0', which has shape '(?, 40, 60, 1)'"
      says: "`np.expand_dims(x, 3)`"
    one too many:
      report: "ValueError: Cannot feed value of shape (8, 1, 60) for Tensor 'x:0', which has shape '(?, 60)'"
      says: "`x.squeeze(1)`"
  quiet:
    a longer axis is missing: "ValueError: Input 0 is incompatible with the layer: expected shape=(None, 50, 6), found shape=(None, 6)"

size-not-multiple-of-stride:
  fires:
    a stated size:
      report: |
        python train.py --img-size 300
        RuntimeError: The size of tensor a (38) must match the size of tensor b (37) at non-singleton dimension 3
      says: "Change `--img-size 300` to 320"
    a concatenation:
      report: "RuntimeError: Sizes of tensors must match except in dimension 1. Expected size 44 but got size 45 for tensor number 1 in the list."
      says: "a multiple of 32"
  quiet:
    edited layers: |
      I removed two layers from the backbone.
      RuntimeError: Sizes of tensors must match except in dimension 1. Expected size 44 but got size 45 for tensor number 1 in the list.
    far apart: "RuntimeError: The size of tensor a (38) must match the size of tensor b (76) at non-singleton dimension 3"
    the batch: "RuntimeError: The size of tensor a (38) must match the size of tensor b (37) at non-singleton dimension 0"

last-batch-smaller:
  fires:
    two tensors:
      report: |
        python train.py --batch_size 64
        RuntimeError: The size of tensor a (64) must match the size of tensor b (23) at non-singleton dimension 0
      says: "A batch has 23 samples"
    a reshape:
      report: |
        python train.py --batch_size 64
        RuntimeError: shape '[64, 100]' is invalid for input of size 2300
      says: "`drop_last=True`"
  quiet:
    a share of one GPU: |
      python train.py --batch_size 64
      RuntimeError: The size of tensor a (64) must match the size of tensor b (32) at non-singleton dimension 0
    another axis: |
      python train.py --batch_size 64
      RuntimeError: The size of tensor a (64) must match the size of tensor b (23) at non-singleton dimension 1

yolo-head-filters:
  fires:
    the filters of COCO:
      report: "RuntimeError: shape '[2, 3, 9, 13, 13]' is invalid for input of size 86190"
      says: "Set `filters=27`"
    the classes of COCO:
      report: |
        Training YOLO fails.
        RuntimeError: shape '[2, 3, 85, 13, 13]' is invalid for input of size 9126
      says: "Set `classes=4`"
  quiet:
    an export fixes the batch: |
      Training YOLO fails.
      RuntimeError: shape '[1, 3, 9, 13, 13]' is invalid for input of size 18252

label-beyond-classes:
  fires:
    counted from 1:
      report: |
        python train.py --num_classes 7
        IndexError: Target 7 is out of bounds.
      says: "allows labels 0 to 6, and the data has 7. Subtract 1"
    the void of a mask:
      report: |
        python train.py --num_classes 7
        IndexError: Target 255 is out of bounds.
      says: "`ignore_index=255`"
  quiet:
    the setting has room: |
      python train.py --num_classes 70
      IndexError: Target 7 is out of bounds.

flattened-size:
  fires:
    maps of 6 and 5:
      report: "RuntimeError: mat1 and mat2 shapes cannot be multiplied (4x576 and 400x10)"
      says: "give that layer 576 inputs"
  quiet:
    two widths: "RuntimeError: mat1 and mat2 shapes cannot be multiplied (4x2048 and 512x10)"
    no squares: "RuntimeError: mat1 and mat2 shapes cannot be multiplied (4x600 and 400x10)"
