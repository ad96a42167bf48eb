- id: mixed-float-precision
  kind: dtype
  title: half-precision and other tensors meet in one operation
  signatures:
    - 'expected (?:scalar type|dtype) (?:torch\.)?(?:Half|BFloat16|float16) but (?:found|got) (?:torch\.)?(?:Float|Half|BFloat16)'
    - 'expected (?:scalar type|dtype) (?:torch\.)?Float(?:32)? but (?:found|got) (?:torch\.)?(?:Half|BFloat16|float16)'
    - 'must have the same dtype, but got (?:(?:Half|BFloat16) and (?:Float|Half|BFloat16)|Float and (?:Half|BFloat16))'
    - 'to have the same dtype, but got.{0,70}(?:Half|BFloat16|float16)'
    - 'Input type \([^)]{0,30}(?:Half|BFloat16)\w{0,60}\) and (?:weight|bias) type \((?:c10::|struct |float|torch\.cuda\.(?:Float|BFloat|Half)|CUDA)'
    - 'Input type \((?:float|torch\.cuda\.FloatTensor)\) and (?:weight|bias) type \((?:struct )?(?:c10::|torch\.cuda\.|CUDA)(?:Half|BFloat16)'
    - 'Input type \(torch\.FloatTensor\) and weight type \((?:torch\.Half|CPUBFloat16)'
    - 'Input type \(MPS\w+\) and weight type \(MPS\w+\) should be the same'
    - 'Expected object of scalar type (?:Half but got scalar type Float|Float but got scalar type Half)'
    - 'and dtype (?:Float but got \w+ \S+ and dtype Half|Half but got \w+ \S+ and dtype Float)'
    - 'Found dtype (?:(?:Half|BFloat16) but expected Float|Float but expected (?:Half|BFloat16))'
    - 'Index put requires the source and destination dtypes match, got (?:(?:Half|BFloat16) for the destination and (?:Float|Half|BFloat16)|Float for the destination and (?:Half|BFloat16))'
    - 'expected self and source to have same dtypes but got'
    - 'query and (?:key|value) must have the same dtype'
    - 'invalid dtype for bias - should match query''s dtype'
    - 'Tensor holds the wrong type, it holds .{0,60}float16'
  steps:
    - do: If this runs on a GPU older than Ampere, such as a T4 or V100, load the model in float16 or float32 and turn `bf16` off. Those have no native bfloat16.
      when: {text: '\b(?:T4|V100|P100|P40|RTX ?20[678]0|GTX ?1\d{3})\b', message: 'BFloat16'}
    - do: Turn the Liger kernel off, or keep all weights in bfloat16. Its fused loss does not cast between float32 weights and bfloat16 activations.
      when: {text: 'fused_linear_cross_entropy'}
    - do: Cast the output and the target with `.float()` before the loss. One of them is in half precision and the other is not.
      when: {code: '(?:loss|cross_entropy\w{0,12}|backward)\([^\n]{0,200}\Z', not_stack: [transformers, trl, peft, vllm, sglang]}
    - do: Cast the value to the destination's type in this assignment, as in `x[i] = value.to(x.dtype)`. Autocast does not convert indexed writes.
      when: {message: 'Index put|self and source'}
      final: true
    - do: Run the failing call, whether training, evaluation or `generate`, inside `with torch.autocast("cuda"):`. Adapters and norms often stay in float32 beside a half-precision base model.
      when: {text: 'lora|peft|8.?bit|4.?bit|diffusers', not_stack: [paddle, vllm, sglang], not_message: 'cpu|MPS'}
      tried: 'autocast'
    - do: Load every part of the model in the type that the run uses, such as {{transformers_bfloat16}} with `bf16`, and turn on only one of `fp16` and `bf16`.
      when: {text: 'transformers|peft|diffusers|accelerate|deepspeed|from_pretrained'}
    - do: 'Cast the input to the weights'' type, with `x = x.to(next(model.parameters()).dtype)`, and do the same for tensors made inside `forward`. `model.half()` converts only parameters and buffers.'
      when: {not_stack: [paddle, vllm, sglang]}
    - do: If the code is not yours to change, turn half precision off (no `--half`, `fp16` or `amp`), so that everything runs in float32.
      when: {not_stack: [transformers, trl, peft, vllm, sglang]}
      topic: full-precision
  ask: [traceback, versions, the precision settings]
  link: https://docs.pytorch.org/docs/stable/amp.html
  examples:
    match:
      - 'RuntimeError: mat1 and mat2 must have the same dtype, but got Float and BFloat16'
      - 'RuntimeError: expected scalar type Half but found Float'
      - 'RuntimeError: Input type (torch.cuda.FloatTensor) and weight type (torch.cuda.HalfTensor) should be the same'
    no_match:
      - 'RuntimeError: Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the same'

- id: double-precision-input
  kind: dtype
  title: float64 and lower-precision tensors meet in one operation
  explanation: NumPy and pandas default to float64, while models default to float32.
  signatures:
    - 'expected (?:scalar type|dtype) (?:Double but (?:found|got) Float|Float but (?:found|got) Double)'
    - 'must have the same dtype, but got (?:Double and (?:Float|Half|BFloat16)|Float and Double)'
    - 'to have the same dtype, but got:? (?:double != float|float != double)'
    - 'Input type \((?:double|torch\.(?:cuda\.)?DoubleTensor)\) and (?:weight|bias) type'
    - 'and (?:weight|bias) type \((?:double|torch\.(?:cuda\.)?DoubleTensor)\)'
    - 'Expected object of scalar type (?:Double but got scalar type Float|Float but got scalar type Double)'
    - '(?:FloatTensor but (?:found type|got) torch\.(?:cuda\.)?DoubleTensor|DoubleTensor but (?:found type|got) torch\.(?:cuda\.)?FloatTensor)'
    - 'Found dtype (?:Double but expected Float|Float but expected Double)'
    - 'RNN input dtype \(torch\.float64\) does not match weight dtype'
    - 'Cannot convert a MPS Tensor to float64 dtype'
    - 'Cannot convert a float64 Tensor to MPS'
  steps:
    - do: Cast the labels with `.float()` before the loss. NumPy and pandas make float64 by default.
      when: {message: 'Found dtype Double|\Wtarget'}
      final: true
    - do: Convert to float32 before `.to("mps")`, with `tensor.float()` or `array.astype("float32")`. Apple's GPUs have no float64.
      when: {message: 'MPS'}
      final: true
    - do: 'See which side is float64. Usually it is data from NumPy: convert it with `tensor.float()` or `array.astype("float32")`. If it is the weights, call `model.float()`, or give the model `.double()` inputs.'
      topic: to-float32
  ask: [traceback]
  examples:
    match:
      - 'RuntimeError: mat1 and mat2 must have the same dtype, but got Double and Float'
      - 'TypeError: Cannot convert a MPS Tensor to float64 dtype as the MPS framework doesn''t support float64. Please use float32 instead.'
    no_match:
      - 'RuntimeError: expected scalar type Long but found Double'

- id: integer-indices-expected
  kind: dtype
  title: indices or class labels are not 64-bit integers
  signatures:
    - '''indices'' to have (?:scalar type Long|one of the following scalar types)'
    - 'expected scalar type Long but found'
    - 'expected target dtype to be Long or Byte'
    - 'Expected object of scalar type Long but got'
    - 'Expected object of type torch\.(?:cuda\.)?LongTensor but found type torch\.(?:cuda\.)?(?:Float|Int|Double|Byte)Tensor'
    - 'tensors used as indices must be long'
    - 'Expected dtype (?:int32/)?int64 for index'
    - 'one_hot is only applicable to index tensor'
    - '"nll_loss\w*" not implemented for ''(?:Int|Float|Double|Short|Char|Bool)'''
    - 'arrays used as indices must be of integer'
    - 'Indexer must have integer or boolean type'
    - 'The `?target`? has to be an integer tensor'
    - 'only integers, slices .{0,120}are valid indices'
  steps:
    - do: Use `torchinfo.summary(model, input_data=ids)` with a real integer tensor, or cast with `.long()` before the embedding. The summary feeds random floats by default.
      when: {text: '\bsummary\(', message: 'FloatTensor'}
      final: true
    - do: If the index is a float, make it an integer with `//` in place of `/`, `int(...)` or `.astype(int)`. Python 3 divides to a float, and NumPy refuses float indices.
      when: {message: 'only integers, slices|arrays used as indices|Indexer must have', not_message: 'got (?:str|list|tuple|None)'}
    - do: If the index is a string, the object is an array where the code expects a dictionary or data frame. Check what the line before it returns.
      when: {message: 'only integers, slices', code: '\[[''"][^\n]{0,200}\Z'}
    - do: Cast the indices or labels with `.long()`. NumPy before version 2 makes 32-bit integers on Windows, so code that works on Linux fails there.
      when: {os: [windows], message: '\bInt\b|IntTensor|CPUType|CUDAType|used as indices'}
      final: true
    - do: If the indices are computed with `/`, as in a beam search, write `//`. Since PyTorch 1.7, `/` on integer tensors gives floats.
      when: {text: 'beam|prev_?k', message: 'used as indices|for index'}
    - do: Cast the labels with `.long()` before the loss. Cross-entropy takes class indices as 64-bit integers.
      when: {code: 'nll_loss|cross_entropy'}
      final: true
    - do: Cast the indices or labels with `.long()` just before the failing call. `torch.Tensor(...)`, `/` and an empty list all give floats.
      when: {not_message: 'only integers, slices|arrays used as indices|Indexer must have'}
  ask: [traceback]
  examples:
    match:
      - 'RuntimeError: Expected tensor for argument #1 ''indices'' to have one of the following scalar types: Long, Int; but got torch.FloatTensor instead (while checking arguments for embedding)'
      - 'RuntimeError: expected scalar type Long but found Int'
    no_match:
      - 'RuntimeError: Found dtype Long but expected Float'

- id: float-values-expected
  kind: dtype
  title: an integer tensor is used where floats are needed
  signatures:
    - 'Found dtype (?:Long|Int|Byte|Bool) but expected'
    - 'expected scalar type (?:Float|Half|Double) but found (?:Long|Int|Byte|Bool)\b'
    - 'expected scalar type Byte but found Float'
    - 'must have the same dtype, but got (?:Long|Int|Byte|Bool) and (?:Float|Half|BFloat16)'
    - 'Input type \((?:unsigned char|long int|long|int|_*int64|torch\.(?:cuda\.)?(?:Byte|Long|Int)Tensor)\) and (?:weight|bias) type'
    - 'Expected object of scalar type Float but got scalar type (?:Long|Int|Byte|Bool)'
    - 'and dtype Float but got \w+ \S+ and dtype (?:Long|Int|Byte|Bool)'
    - 'expected type torch\.(?:cuda\.)?FloatTensor but got torch\.(?:cuda\.)?(?:Long|Int|Byte)Tensor'
    - 'could not infer output dtype\. Input dtype must be'
    - 'Can only calculate the mean of floating types'
    - 'Expected floating point type for target with class probabilities'
    - 'Input tensor should be a float tensor'
  steps:
    - do: Pass the labels to `CrossEntropyLoss` as class indices of shape `(N,)`, or cast one-hot labels with `.float()`. Labels of the output's shape count as probabilities.
      when: {message: 'class probabilities'}
      final: true
    - do: 'If the model has `num_labels=1`, it uses a regression loss: set 2 for two classes, or make the labels floats. Multi-label targets must be floats too.'
      when: {stack: [transformers], message: 'Found dtype Long'}
      final: true
    - do: Create the labels as floats, as in `torch.full(size, 1.0)`, or cast them with `.float()`. Since PyTorch 1.7, `torch.full` with an integer makes an integer tensor.
      when: {message: 'Found dtype Long', text: 'torch\.full|errD_real|real_label'}
      final: true
    - do: Cast the labels with `.float()` before the loss. Binary cross-entropy and regression losses take floats.
      when: {message: 'Found dtype|\Wtarget'}
      final: true
    - do: Add `.float()` to the integer or boolean tensor on the failing line, or upgrade to PyTorch 1.3 or later. Older releases do not mix types in arithmetic.
      when: {message: 'and dtype Float but got|expected type torch|\Wother'}
      final: true
    - do: If the input is an 8-bit image, convert it with `.float() / 255` before the model.
      when: {message: 'unsigned char|Byte'}
    - Cast the integer tensor with `.float()` before the failing call.
  ask: [traceback]
  examples:
    match:
      - 'RuntimeError: Found dtype Long but expected Float'
      - 'RuntimeError: Input type (unsigned char) and bias type (float) should be the same'
    no_match:
      - 'RuntimeError: expected scalar type Long but found Float'

- id: float-result-in-integer-tensor
  kind: dtype
  title: a floating-point result is written into an integer tensor
  signatures:
    - 'result type (?:Float|Double|Half) can''t be cast to the desired output type'
    - 'Cannot cast ufunc ''?\w+''? output from dtype\(''float\d+''\) to dtype\(''u?int'
  steps:
    - do: If this is YOLO's `build_targets`, change the line there to `gain = torch.ones(7, device=targets.device).long()`. From PyTorch 1.12 on, `clamp_` on integer indices refuses float bounds.
      when: {text: 'build_targets|clamp_|yolo', not_code: 'cross_entropy'}
      final: true
    - do: Cast the labels with `.float()` before the loss. Binary cross-entropy takes floats.
      when: {code: 'cross_entropy'}
      final: true
    - do: If the failing line works in place, such as `x /= y`, write `x = x / y` or convert `x` to float first. An in-place operation cannot change an integer type.
      when: {code: '[-+*/]=|[a-z]_\(|out='}
    - do: Find the in-place operation (`/=`, `*=`, `div_`, `clamp_`) on an integer tensor, and convert that tensor with `.float()` before it.
      when: {frames: '\w', not_code: '[-+*/]=|[a-z]_\(|out='}
  ask: [traceback, versions]
  examples:
    match:
      - 'RuntimeError: result type Float can''t be cast to the desired output type long int'
    no_match:
      - 'RuntimeError: value cannot be converted to type at::Half without overflow'

- id: mask-not-boolean
  kind: dtype
  title: a mask has the wrong type for this version of PyTorch
  explanation: Masks were `uint8` until PyTorch 1.2 and are `bool` since, so code for one side fails on the other.
  signatures:
    - 'Expected object of scalar type (?:Bool but got scalar type (?:Byte|unsigned char|Long|Float)|(?:Byte|unsigned char) but got scalar type Bool)'
    - 'only supports boolean masks, but got mask with dtype'
    - 'expected mask dtype to be Bool'
    - 'masked_select: expected BoolTensor'
    - 'where expected condition to be a boolean tensor'
    - 'with (?:a bool tensor|two bool tensors) is not supported'
    - 'operator, on a bool tensor is not supported'
    - 'Expected attn_mask dtype to be bool or float'
    - 'only bool and floating types of \w+ are supported'
  steps:
    - do: Replace `1 - mask` with `~mask`, or with `1 - mask.float()` where a number is needed. Comparisons have returned `bool` since PyTorch 1.2.
      when: {message: 'bool tensors? is not supported'}
      final: true
    - do: 'Upgrade to PyTorch 1.2 or later if yours is older, as it takes only `uint8` masks. On a newer one, a `uint8` mask meets a `bool` one here: make both `.bool()`.'
      when: {message: '(?:Byte|unsigned char) but got scalar type Bool'}
      final: true
    - Make the mask boolean with `mask.bool()`, and replace `.byte()`, `ByteTensor` and `torch.uint8` wherever masks are created or compared.
  ask: [traceback, versions]
  examples:
    match:
      - 'RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char'
      - 'RuntimeError: Expected object of scalar type Bool but got scalar type Byte for argument #2 ''mask'''
    no_match:
      - 'RuntimeError: Expected object of scalar type Long but got scalar type Float for argument #2 ''target'''

- id: unscale-half-gradients
  kind: dtype
  title: the trainable weights are in half precision while gradient scaling is on
  explanation: >-
    Mixed precision with a gradient scaler keeps the trainable weights in float32, and only computes in float16.
  signatures:
    - 'Attempting to unscale FP16 gradients'
    - '_amp_foreach_non_finite_check_and_unscale_\w{0,60}"? not implemented for ''?BFloat16'
  steps:
    - do: Turn `fp16` off and `bf16` on. The weights are in bfloat16, which the gradient scaler cannot handle and does not need.
      when: {message: 'BFloat16'}
      final: true
    - do: Cast the trainable weights to float32 before training, with `p.data = p.data.float()` for each one with `requires_grad`. The frozen base model can stay in float16.
      when: {text: 'lora|peft'}
    - Load the model in float32, without `.half()` or a 16-bit `dtype`, and leave the casting to autocast or `fp16=True`.
    - do: On an Ampere or newer GPU, train with `bf16` in place of `fp16`. It needs no scaler.
      when: {not_text: '\b(?:T4|V100|P100)\b'}
  ask: [the code that loads the model, the precision settings]
  link: https://huggingface.co/docs/peft/developer_guides/troubleshooting
  examples:
    match:
      - 'ValueError: Attempting to unscale FP16 gradients.'
      - 'RuntimeError: "_amp_foreach_non_finite_check_and_unscale_cuda" not implemented for ''BFloat16'''
    no_match:
      - 'RuntimeError: "addmm_impl_cpu_" not implemented for ''Half'''

- id: operation-lacks-dtype
  kind: dtype
  title: an operation has no implementation for this element type
  signatures:
    - '[\w.]"? not implemented for ''(?P<type>\w+)'''
    - 'Low precision dtypes not supported'
    - 'Unsupported dtype (?:Half|BFloat16)'
    - 'BFloat16 is not supported on MPS'
    - 'has DataType \w+ not in list of allowed values'
    - 'Value for attr ''\w+'' of \w+ is not in the list of allowed values'
    - 'No OpKernel was registered to support Op .{0,300}T=DT_(?:BFLOAT16|HALF)'
    - 'does not have kernel for data_type\[(?:bool|[\w:]*float16|u?int)'
    - 'only supports 32-bit and 64-bit floating point'
    - 'Could not find device for node: .{0,200}T=DT_(?:BFLOAT16|HALF|DOUBLE|U?INT|BOOL|COMPLEX)'
  steps:
    - do: Load the model in float32 (`.float()` in place of `.half()`), or move it to a GPU. This ran on the CPU, where the operation has no half-precision kernel.
      when: {message: '(?:cpu_?|LayerNormKernelImpl|lastdim_kernel_impl|unfolded2d_copy)\W{1,3}not implemented for .Half'}
      topic: full-precision
      final: true
    - do: Upgrade to PyTorch 2.1 or later, or run in float16. Older releases have no bfloat16 kernel for this operation.
      when: {message: '(?:triu_tril|upsample_nearest)\w{0,30}\W{1,3}not implemented for .BFloat16'}
      topic: torch-version
      final: true
    - do: Cast the input with `tf.cast(x, tf.float32)`, or `.astype("float32")` in NumPy. It is {{given}}, which this operation does not take.
      when: {message: 'has DataType (?P<given>u?int\d+|bool|float64)'}
      final: true
    - do: Cast this operation's input with `.float()`, and cast the result back if need be. It has no kernel for {{type}}.
      final: true
    - If the input's type is yours to choose, cast it to float32 for this one operation, and cast the result back.
  ask: [traceback, versions]
  examples:
    match:
      - 'RuntimeError: "addmm_impl_cpu_" not implemented for ''Half'''
      - 'RuntimeError: "triu_tril_cuda_template" not implemented for ''BFloat16'''
    no_match:
      - 'RuntimeError: "nll_loss_forward_reduce_cuda_kernel_2d_index" not implemented for ''Int'''

- id: flash-attention-needs-half
  kind: dtype
  title: FlashAttention received tensors that are not float16 or bfloat16
  signatures:
    - 'FlashAttention only supports? fp16,? (?:and )?bf16'
    - 'Flash Attention 2(?:\.0)? only supports torch\.float16 and torch\.bfloat16 dtypes(?!.{0,400}You should run training)'
  steps:
    - do: Set `bf16=True` for training, and wrap other calls in `torch.autocast("cuda", dtype=torch.bfloat16)`. Preparing a quantised model casts its norms to float32.
      when: {text: 'kbit|qlora|4.?bit'}
    - 'Load the model in half precision: give `from_pretrained` the argument {{transformers_bfloat16}}, or cast it with `.to(torch.bfloat16)`.'
    - 'To stay in float32, use PyTorch''s own attention: `attn_implementation="sdpa"`.'
  ask: [the code that loads the model, versions]
  examples:
    match:
      - 'RuntimeError: FlashAttention only support fp16 and bf16 data type'
    no_match:
      - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'

- id: bfloat16-to-numpy
  kind: dtype
  title: a bfloat16 tensor was converted to NumPy
  signatures:
    - 'Got unsupported ScalarType BFloat16'
  steps:
    - 'Convert to float32 first, with `tensor.detach().float().cpu().numpy()`. NumPy has no bfloat16.'
  ask: [traceback]
  examples:
    match:
      - 'TypeError: Got unsupported ScalarType BFloat16'
    no_match:
      - 'TypeError: can''t convert cuda:0 device type tensor to numpy. Use Tensor.cpu() to copy the tensor to host memory first.'

- id: constant-overflows-half
  kind: dtype
  title: a constant is too large for half precision
  signatures:
    - 'value cannot be converted to type (?:at|c10)::(?:Half|BFloat16) without overflow'
  steps:
    - Replace the large constant, such as `-1e9`, with `torch.finfo(x.dtype).min`, where `x` is the tensor being filled. float16 ends at 65504.
  ask: [traceback]
  examples:
    match:
      - 'RuntimeError: value cannot be converted to type at::Half without overflow'
    no_match:
      - 'RuntimeError: result type Float can''t be cast to the desired output type Long'

- id: tensorflow-dtype-mismatch
  kind: dtype
  title: TensorFlow received a different element type than the operation takes
  explanation: TensorFlow does not convert between types by itself, not even from float64 or int32 to float32.
  signatures:
    - 'that does not match type \w+ of argument'
    - 'was expected to be a \w+ tensor but is a \w+ tensor'
    - 'Tensor conversion requested dtype \w+ for Tensor with dtype'
    - 'must have the same dtype, got tf\.'
    - 'passed to parameter ''\w+'' of op ''\w+'', got'
    - 'Tensors in list passed to ''\w+'' of ''\w+'' Op have types'
    - 'Cannot convert .{1,40} to EagerTensor of dtype'
    - 'Cannot convert a (?:list containing a )?tensor of (?:type|dtype)'
    - 'Type mismatch: actual \w+ vs\. expect'
    - 'Cannot set tensor: Got (?:tensor|value) of type \w+ but expected type'
    - 'Cast string to \w+ is not supported'
    - 'Incompatible type conversion requested to type'
    - 'Expected int32, got list containing Tensors'
    - 'Input ''split_dim'' of ''Split'' Op has type float32'
  steps:
    - do: 'Swap the arguments of `tf.concat`: since TensorFlow 1.0 it is `tf.concat(values, axis)`, and this code has the axis first.'
      when: {message: 'got list containing Tensors'}
      final: true
    - do: 'Rewrite the call as `tf.split(value, count, axis)`. TensorFlow 1.0 changed the order of its arguments, and this code has the axis first.'
      when: {message: 'split_dim'}
      final: true
    - do: Give the interpreter arrays of exactly the `dtype` in `get_input_details()`, usually with `.astype(np.float32)`, in the representative data set too.
      when: {message: 'Cannot set tensor'}
      final: true
    - do: If labels or columns are still text, encode them as numbers; if they are file paths, load the files first. A string has met a number here.
      when: {message: 'tf\.string|type string|Cast string|dtype.{0,3}string'}
      final: true
    - do: If you use mixed precision, cast the constants and labels in custom layers and losses with `tf.cast(value, x.dtype)`, as the tensors that they meet are 16-bit.
      when: {message: 'float16|\bhalf\b'}
    - do: Cast the {{odd}} operand with `tf.cast(x, tf.float32)`, or convert the data with `.astype("float32")` when loading. TensorFlow never mixes types by itself.
      when: {message: '\A(?=.{0,600}\bfloat(?:32)?\b).{0,600}?\b(?P<odd>float64|double|u?int(?:8|16|32|64))\b'}
      final: true
    - Cast one operand to the other's type with `tf.cast(x, y.dtype)`. TensorFlow never mixes types by itself.
  ask: [traceback, versions]
  examples:
    match:
      - 'TypeError: Input ''y'' of ''Mul'' Op has type float32 that does not match type int64 of argument ''x''.'
    no_match:
      - 'RuntimeError: expected scalar type Half but found Float'

- id: object-array-to-tensor
  kind: dtype
  title: the data holds objects or text that cannot become a tensor
  explanation: >-
    An array gets the type `object` when it mixes numbers with strings or `None`, or holds rows of different
    lengths.
  signatures:
    - 'Failed to convert a NumPy array to a Tensor \(Unsupported object type'
    - 'can''t convert np\.ndarray of type numpy\.(?:object|str)_?'
    - 'with an unsupported type \((?!<class ''NoneType).{0,60}\) to a Tensor'
    - 'Invalid dtype: (?:object|str\d*)'
    - 'ufunc ''\w+'' not supported for the input types'
    - 'ufunc ''\w+'' did not contain a loop with signature matching types'
    - 'Object dtype dtype\(''O''\) has no native HDF5 equivalent'
    - 'too many dimensions ''str'''
    - 'new\(\): invalid data type ''str'''
    - 'Could not infer dtype of (?:dict|str|numpy\.object_)'
  steps:
    - do: 'If the strings are labels, map them to integers first, as with `{name: i for i, name in enumerate(names)}`. If they are numbers read as text, convert them with `float`.'
      when: {message: '\Wstr(?:_|\d{0,4})\b'}
    - do: 'If a value on this line was read from a config or text file, it may still be a string: convert it with `float(...)` or `int(...)`.'
      when: {message: 'ufunc'}
    - do: If the array's `dtype` is `object`, pad its rows to one length, encode or drop text and missing values, and convert with `np.asarray(x, dtype="float32")`.
      when: {not_message: 'dict'}
  ask: [traceback, data-sample]
  examples:
    match:
      - 'TypeError: can''t convert np.ndarray of type numpy.object_. The only supported types are: float64, float32, float16, int64, int32, int16, int8, uint8, and bool.'
      - 'ValueError: Failed to convert a NumPy array to a Tensor (Unsupported object type float).'
    no_match:
      - 'TypeError: can''t convert cuda:0 device type tensor to numpy. Use Tensor.cpu() to copy the tensor to host memory first.'

- id: image-array-type
  kind: dtype
  title: an array has a type or layout that cannot be made into an image
  signatures:
    - 'Cannot handle this data type'
  steps:
    - do: Drop the single channel with `array.squeeze()`, and convert with `.astype("uint8")`, before `Image.fromarray`. Pillow takes grey images without a channel axis.
      when: {message: '\(1, 1, 1\)'}
      final: true
    - do: Move the channels last with `array.transpose(1, 2, 0)` before `Image.fromarray`, and convert with `.astype("uint8")`.
      when: {message: '\(1, 1, \d{2,}\)'}
      final: true
    - Convert with `(array * 255).astype("uint8")` before `Image.fromarray`, leaving out the factor if the values already reach 255. Pillow takes colour images only as 8-bit.
  ask: [traceback, the array's shape and type]
  examples:
    match:
      - 'TypeError: Cannot handle this data type: (1, 1, 3), <f4'
    no_match:
      - 'TypeError: Got unsupported ScalarType BFloat16'

- id: dtype-mismatch
  kind: dtype
  title: the element types of some tensors do not fit
  default: true
  broad: true
  signatures:
    - 'expected scalar type \w+ but (?:found|got)'
    - 'Expected object of scalar type'
    - '(?:have|be of|be|share) (?:the )?same (?:dtype|data ?type|scalar type)'
    - 'Found dtype \w+ but expected'
    - 'Index put requires the source and destination dtypes match'
    - 'mixed dtype \(CPU\)'
    - 'expected dtype \w+ (?:for .{1,20} )?but got'
    - '(?:dtype|data type) mismatch'
    - 'does not match (?:weight )?dtype'
    - '(?:unsupported|invalid|unexpected) (?:input )?dtype'
    - 'Unexpected input data type\. Actual'
    - 'Check failed: dtype\(\) == expected_dtype'
    - 'Cannot cast (?:array data|scalar) from dtype'
    - 'Promotion for \w+.{0,30} is not supported'
    - 'requires arguments to have the same dtypes'
    - 'does not accept dtype'
    - 'Tensor holds the wrong type'
    - 'The (?:dtype|data ?type) of .{1,80}(?:must|should) be'
    - 'Invalid type tf\.\w+ for'
    - 'Cannot convert value .{1,60} to a TensorFlow DType'
    - 'could not be converted to the expected type'
    - 'This layer requires uniform type'
    - 'Incompatible attr in node .{0,80}expected (?:float|int|uint)'
    - 'has type \w+ that does not match (?:expected )?type'
    - 'Unknown type enum \d'
    - 'Cannot convert between a TensorFlowLite tensor with type'
    - 'Cannot mix NumPy dtypes'
    - 'Failed to cast .{0,30}dtype'
    - 'Expected (?:tensor for argument .{1,40} to have the same type|floating point|a floating.point)'
    - 'data type \S+ not understood'
    - 'No loop matching the specified signature and casting'
    - 'Image data of dtype \S+ cannot be converted'
    - 'Unsupported depth of input image'
    - 'data type = \d+ is not supported'
    - 'Expected (?:int32|int64|float32|float64|string|bool),? (?:but )?got (?!None).{1,80} of type'
    - 'can''t convert np\.ndarray of type'
    - '(?:Unsupported|Unknown|Invalid) data ?type\b'
    - 'DataType of \w+ Op''s duplicable Variable'
  symptoms:
    - '(?:dtype|data ?type)s? (?:mismatch|error|conflict)'
    - '(?:mismatch(?:ed)?|wrong|incompatible) dtypes?'
    - '(?:数据类型|精度|dtype ?)(?:不匹配|不一致)'
  steps:
    - do: Convert the data to float32 when it is loaded, with `.astype("float32")`. NumPy makes float64 arrays by default.
      when: {message: '(?:double|float64).{0,80}float(?!64)|float(?!64).{0,80}(?:double|float64)', not_message: 'expected: \[|yielded|storage type'}
      topic: to-float32
    - do: Cast the value to the destination's type in this assignment, as in `x[i] = value.to(x.dtype)`.
      when: {message: 'Index put requires'}
      final: true
    - do: If half precision is on (`fp16`, `bf16`, `.half()`), run once without it, or load every part of the model in that same type.
      when: {message: 'float16|\bhalf\b', not_message: 'expected: \[', not_stack: [vllm, sglang]}
      topic: full-precision
    - See which argument of the failing call has the other type. Cast data when it is loaded, usually features to float32 and ids or labels to int64. If the tensor comes from the model, run without half precision; if from unchanged code, use the framework version that the project names.
  ask: [traceback, versions]
  examples:
    match:
      - 'RuntimeError: Index put requires the source and destination dtypes match, got Float for the destination and Long for the source.'
    no_match:
      - 'RuntimeError: expected scalar type Half but found Float'

- id: rotary-dtype-mismatch
  kind: dtype
  title: FlashAttention's rotary kernel got its tables in another precision than the input
  signatures:
    - 'Input and cos/sin must have the same dtype'
  steps:
    - do: If your `transformers` is older than 4.50 (4.53 for Qwen2.5-Omni), upgrade it. Earlier releases leave the vision tower's rotary tables in bfloat16 under FlashAttention.
      when: {text: 'qwen2[._]?5'}
      topic: transformers-version
    - Use `attn_implementation="sdpa"` or `"eager"` in place of FlashAttention, which avoids this kernel.
    - do: If the model is loaded in bfloat16, turn `bf16` on for training too, in place of `fp16`.
      when: {message: 'torch\.float16 and torch\.bfloat16'}
  examples:
    match: ['AssertionError: Input and cos/sin must have the same dtype, got torch.float16 and torch.bfloat16']
    no_match: ['TypeError: Input and filter must be of the same dtype.']

- id: loss-unsafe-to-autocast
  kind: dtype
  title: '`BCELoss` cannot run under mixed precision'
  signatures:
    - 'BCELoss are unsafe to autocast'
  steps:
    - Compute this loss under `with torch.autocast("cuda", enabled=False):` on `.float()` inputs, or remove the model's last sigmoid and use `BCEWithLogitsLoss`.
  examples:
    match: ['RuntimeError: torch.nn.functional.binary_cross_entropy and torch.nn.BCELoss are unsafe to autocast.']
    no_match: ['RuntimeError: Found dtype Long but expected Float']

- id: cython-integer-width
  kind: dtype
  title: the Cython code assumes 64-bit integers, and C's `long` has 32 bits on Windows
  signatures:
    - 'Buffer dtype mismatch, expected ''(?:int_t|long|int|ITYPE_t|DTYPE_t)'' but got ''long(?: long)?'''
  steps:
    - In the `.pyx` file, change `np.int_t` to `np.int64_t` (and `np.int` to `np.int64`), and build the extension again.
  examples:
    match: ['ValueError: Buffer dtype mismatch, expected ''int_t'' but got ''long long''']
    no_match: ['ValueError: Buffer dtype mismatch, expected ''float'' but got ''double''']

- id: boosting-column-not-numeric
  kind: dtype
  title: a column holds text or objects
  signatures:
    - 'DataFrame\.dtypes for data must be int, float,? (?:or )?bool'
    - 'pandas dtypes must be int, float or bool'
  steps:
    - do: 'Convert the columns that `df.dtypes` shows as `object`: numbers with `pd.to_numeric`, and labels with `.astype("category")`, for which XGBoost also needs `enable_categorical` on.'
      final: true
  examples:
    match:
      - 'ValueError: DataFrame.dtypes for data must be int, float, bool or category.'
    no_match:
      - 'ValueError: DataFrame constructor not properly called!'

- id: random-bound-exceeds-int32
  kind: dtype
  title: NumPy's default integer has 32 bits on Windows
  signatures:
    - '(?:high|low) is out of bounds for int32'
  steps:
    - do: Pass `dtype=np.int64` to that `randint` call, or lower its bound to `2**31 - 1`.
      final: true
  examples:
    match:
      - 'ValueError: high is out of bounds for int32'
    no_match:
      - 'ValueError: low >= high'
