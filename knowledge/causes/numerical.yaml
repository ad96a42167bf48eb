- id: nan-loss
  kind: numerical
  title: the loss became NaN or infinite
  signatures:
    - '(?<!val_)(?<!val )(?<!validation )(?<!test_)(?<!best[_ ])(?<!min_)loss\w{0,20}[''"]? ?(?:[:=\[]|is|became) ?(?:tensor\(\[?)?-?(?:nan|inf)\b'
    - '\bnan loss (?:detected|encountered)'
    - 'non-finite loss'
    - 'Error: nan loss'
    - 'Model diverged with loss = NaN'
    - 'Loss became infinite or NaN'
    - 'loss became infinite'
    - 'LossTensor is inf or nan'
    - 'NaN loss during training'
    - 'Invalid loss, terminating training'
    - 'found (?:NaN|Inf) in local forward loss calculation'
    - 'Predicted boxes or scores contain Inf/NaN'
    - '-?nan, -?nan avg'
    - 'NaN or Inf found in input tensor'
  symptoms:
    - '(?<!val_)(?<!val )(?<!eval_)(?<!eval )(?<!validation )loss(?:es)?\b[^.?!\n]{0,40}?(?<![a-z])nan(?![a-z])'
    - '(?<![a-z])nan(?![a-z])[''"`]? (?:and inf |or inf |in (?:the )?|as (?:your |the )?|training |values? (?:in|for) (?:the )?)?loss'
    - '(?<![a-z_])loss ?[\u4e00-\u9fff][^。，\n]{0,8}?(?<![a-z])nan(?![a-z])'
    - '损失[^。，\n]{0,12}?(?<![a-z])nan(?![a-z])'
    - '训练[^。\n]{0,30}?(?<![a-z])nan(?![a-z])'
    - 'loss (?:goes to|becomes?|became|is|turns?) inf(?:inity|inite)?\b'
    - '(?<![a-z])nans?\b.{0,30}(?:during|when|while) (?:train|fine-?tun)'
    - '梯度爆炸'
    - '\bloss ?[=:：＝] ?nan(?![a-z])'
  steps:
    - do: Turn mixed precision off (`amp=False`, no `--half`). GTX 16-series cards give NaN in float16 with many cuDNN builds.
      when: {text: '\b(?:GTX ?)16[356]0|\b16[56]0 ?(?:ti|super)\b'}
    - do: Train in bfloat16 or float32 in place of float16, which overflows at 65504.
      when: {text: '(?:fp16|(?<!b)float16|\.half\(|--half|half.precision|HalfTensor|16-mixed|(?<!&)\bamp\b|autocast|mixed.precision)(?!\W{1,5}(?:false|no|none|0)\b)', not_text: 'whatever the precision|local forward loss'}
      tried: 'bf16|bfloat16|fp32|float32'
    - do: Pass `zero_infinity=True` to the CTC loss, and drop samples whose label is longer than the output sequence or holds characters outside the alphabet.
      when: {text: '\bctc|crnn|warpctc'}
    - do: Use a newer container image or the library versions that the recipe was tested with, and turn off fused kernels and FP8. A NaN in the first steps rarely comes from the learning rate.
      when: {text: 'local forward loss|megatron|\brocm\b'}
      final: true
    - do: Lower `base_lr` tenfold and set `clip_gradients` in the solver, and shuffle the training data.
      when: {stack: [caffe]}
      topic: learning-rate
    - do: Lower {{learning_rate}} tenfold, with a warm-up. A detector's default rate is set for a large batch over several GPUs, and diverges on a smaller one.
      when: {text: '\bb?box|anchor|detect(?:ion|or|ron)|yolo|\bssd|rcnn|检测', not_stack: [caffe]}
      topic: learning-rate
    - do: Remove boxes of zero width or height, or outside the image, and images with no boxes, from your annotations. Box losses take a logarithm of the size and divide by the number of boxes.
      when: {text: '\bb?box|anchor|detect(?:ion|or|ron)|yolo|\bssd|rcnn|检测|reg_loss|loss_(?:bbox|box|loc)'}
    - do: Lower {{learning_rate}} tenfold and clip the gradient norm. A loss that is finite at first and then turns NaN has usually diverged.
      when: {not_stack: [caffe], not_text: '\bb?box|anchor|detect(?:ion|or|ron)|yolo|\bssd|rcnn|检测'}
      topic: learning-rate
    - do: Raise {{sequence_length}}, or drop the samples whose answer is cut off. A batch whose labels are all -100 has a NaN loss.
      when: {stack: [transformers, trl, peft]}
    - do: Scale your own data to the range that the original data had, and remove samples with NaN, all-zero or constant values. Normalising those divides by zero.
      when: {text: '\b(?:own|custom|my|new|different) (?:\w+ )?(?:data|images?|corpus|classes)|自己的|自定义|自建|\bour \w+ data', not_text: '\bb?box|anchor|detect(?:ion|or|ron)|yolo|\bssd|rcnn|检测', not_stack: [transformers, trl, peft]}
    - do: Add a small epsilon, such as `1e-6`, inside each `log`, `sqrt` and division in the loss and the normalisation. One exact zero there is enough for NaN.
      when: {not_stack: [caffe, darknet, ultralytics, transformers, trl, peft], not_text: '\bb?box|anchor|detect(?:ion|or|ron)|yolo|\bssd|rcnn|检测'}
  ask: [config, the loss over the steps before it]
  examples:
    match:
      - 'Epoch 3, step 120: loss = nan'
      - 'FloatingPointError: Loss became infinite or NaN at iteration=412!'
      - 'After about two hundred steps of training the loss suddenly becomes NaN.'
      - '训练到第三轮时 loss 变成 nan'
    no_match:
      - 'The FID is nan at every evaluation, though the loss looks fine.'

- id: nan-metric
  kind: numerical
  title: a metric came out as NaN
  when: {not_text: '(?<![a-z_])(?<!val )(?<!eval )(?<!validation )loss\W{1,4}nan\b'}
  signatures:
    - '\b(?:val|eval|validation|test)[_ /]loss[''"]? ?[:=] ?-?nan\b'
    - '\b(?:mAP|m?IoU|AUC|FID|dice|precision|recall|f1)[''"]? ?[:=] ?-?nan\b'
    - 'ValueError: Imaginary component'
  symptoms:
    - '\b(?:mAP|AP|m?IoU|AUC|FID|dice|precision|recall|f1|accuracy|metrics?|perplexity|bleu|(?:val|eval|validation)[_ ]loss)(?: scores?| values?)? (?:is|are|becomes?|became|returns?|shows?|gives?|=) ?(?:always |all )?[''"`]?nan\b'
    - '(?:mAP|IoU|AUC|FID|精度|准确率|指标|验证集)[^。，\n]{0,8}?(?<![a-z])nan(?![a-z])'
  steps:
    - do: Install SciPy 1.13 or later, or 1.11.1. `sqrtm` in the releases between them returns a huge imaginary part for these covariance matrices.
      when: {message: 'Imaginary component [\d.]{1,24}e\+'}
      topic: scipy-version
    - do: Use at least 2048 images in each set, and take the matrix square root with `scipy.linalg.sqrtm` in float64. With fewer, the covariance of the Inception features is singular.
      when: {text: '\bFID\b|fr[eé]chet|Imaginary component|\bFCD\b'}
      final: true
    - do: Evaluate in float32 or bfloat16. float16 overflows at 65504.
      when: {text: '(?:fp16|(?<!b)float16|\.half\(|--half|half.precision|HalfTensor|16-mixed|(?<!&)\bamp\b|autocast|mixed.precision)(?!\W{1,5}(?:false|no|none|0)\b)'}
    - do: Raise {{sequence_length}}, or drop the evaluation samples whose labels are all cut off. One such batch makes the mean loss NaN.
      when: {stack: [transformers, trl, peft]}
    - Make every class occur in the validation set, with the same names and ids as in the config, or average with `np.nanmean`. A class with no examples gives 0 / 0.
  ask: [the log around the first NaN, command]
  examples:
    match:
      - 'The FID is nan at every evaluation, though the loss looks fine.'
      - 'ValueError: Imaginary component 0.0132'
    no_match:
      - 'Epoch 3, step 120: loss = nan'

- id: loss-scale-at-minimum
  kind: numerical
  title: float16 gradients overflow even at the smallest loss scale
  explanation: >-
    A few skipped steps at the start are normal. A scale that keeps falling means that the activations or the loss
    are not finite.
  signatures:
    - 'Current loss scale already at minimum'
    - 'Minimum loss scale reached'
    - 'Gradient overflow\. Skipping step, loss scaler \d+ reducing loss scale to (?:0\.|[\d.]+e-)'
    - 'OVERFLOW! Rank \d+ Skipping step\. Attempted loss scale: 1(?:\.0)?,'
  symptoms:
    - 'loss.scal\w{1,12} (?:keeps? |is )?(?:decreas|dropp|fall|reduc)\w+'
  steps:
    - do: Train with `bf16` in place of `fp16` (Ampere or newer), or in float32. Models pretrained in bfloat16 often overflow in float16.
      tried: 'bf16|bfloat16'
    - do: Lower {{learning_rate}}, lengthen the warm-up and raise the effective batch size.
      topic: learning-rate
  ask: [config, gpu, the loss over the steps before it]
  examples:
    match:
      - 'Exception: Current loss scale already at minimum - cannot decrease scale anymore. Exiting run.'
    no_match:
      - 'ValueError: Attempting to unscale FP16 gradients.'

- id: nan-gradient
  kind: numerical
  title: the gradients became NaN or infinite
  signatures:
    - 'Function ''\w+'' returned nan values in its \d+th output'
    - 'for gradients from `?parameters`? is non-finite'
    - 'found (?:NaN|Inf) in local grad norm'
    - 'grad[_ ]norm[''"]? ?[:=] ?-?(?:nan|inf)\b'
    - 'Found Inf or NaN global norm'
    - 'Nan in summary histogram for'
    - 'gradients are Nan/Inf'
  symptoms:
    - '(?<![a-z])grad(?:ient)?s?(?:[_ ]norm)? (?:is|are|becomes?|became|goes to|go to) (?:all |always )?nan\b'
    - '(?<![a-z])nan gradients?'
    - '梯度[^。，\n]{0,8}?(?<![a-z])nan(?![a-z])'
  steps:
    - do: Load the model in float32 or bfloat16, not float16. Adam's epsilon underflows in pure float16 weights, so the first update makes them NaN.
      when: {text: 'dtype ?= ?\W?(?:torch\.)?float16|model\.half\(\)'}
      final: true
    - do: Train in bfloat16 or float32 in place of float16. With loss scaling, only an occasional overflow is normal.
      when: {text: '(?:fp16|(?<!b)float16|\.half\(|--half|half.precision|HalfTensor|16-mixed|(?<!&)\bamp\b|autocast|mixed.precision)(?!\W{1,5}(?:false|no|none|0)\b)'}
      tried: 'bf16|bfloat16'
    - do: Add a small epsilon inside `sqrt`, `log`, `pow`, norms and divisions, and clamp the input of `acos`. Their gradients are infinite at the edge, even where the loss is finite.
      when: {not_stack: [megatron, trl], not_message: 'summary histogram|Convolution|Addmm|grad.norm'}
    - do: Lower {{learning_rate}} tenfold and clip the gradients. The weights have diverged.
      when: {not_message: '(?:Sqrt|Pow|Log|Div|Acos|Norm)Backward', not_stack: [megatron]}
      topic: learning-rate
    - do: Try another attention backend (`eager`), and the container or library versions that the recipe was tested with.
      when: {stack: [megatron, transformers, flash-attn]}
  ask: [config, the loss over the steps before it]
  examples:
    match:
      - 'RuntimeError: Function ''SqrtBackward0'' returned nan values in its 0th output.'
    no_match:
      - 'FloatingPointError: Loss became infinite or NaN at iteration=412!'

- id: nan-while-sampling
  kind: numerical
  title: the probabilities to sample from contain NaN or infinity
  signatures:
    - 'probability tensor contains either'
    - 'invalid multinomial distribution'
    - 'probabilities contain NaN'
    - 'Detected errors during sampling! NaN in the logits'
  steps:
    - do: Use `do_sample=False` in place of a temperature at or near 0, which divides the logits into infinity.
      when: {text: 'temperature\W{1,4}(?:0(?:\.0{1,3}1?)?|1e-\d)(?![.\d])'}
    - do: Run the model in bfloat16 or float32 in place of float16, which overflows in many models.
      tried: 'bf16|bfloat16'
    - do: Run on one GPU, or disable PCIe ACS and IOMMU. A model split over GPUs gets garbage when peer-to-peer copies are broken.
      when: {text: 'device_map|multi.?gpu|多卡'}
      topic: one-gpu
    - do: Go back to an earlier checkpoint and lower {{learning_rate}}. If this came during training, the weights have probably become NaN.
      when: {frames: 'train', not_stack: [vllm, sglang]}
      topic: learning-rate
  ask: [command, versions, gpu]
  examples:
    match:
      - 'RuntimeError: probability tensor contains either `inf`, `nan` or element < 0'
    no_match:
      - 'RuntimeError: selected index k out of range'

- id: probability-out-of-range
  kind: numerical
  title: values that must be probabilities are NaN or outside 0 to 1
  signatures:
    - 'all elements of (?:input|target) should be between 0 and 1'
    - 'input_val >= zero && input_val <= one'
    - 'target_val >= zero && target_val <= one'
    - 'Assertion `?\*?(?:input|x) >= 0\.? && \*?(?:input|x) <= 1'
    - 'predictions must be (?:<= 1|>= 0|in \[0, 1\])'
  steps:
    - do: Scale the labels to lie between 0 and 1, for example by dividing a 0-255 mask by 255.
      when: {message: 'elements of target|target_val'}
      final: true
    - do: End the model with a sigmoid or softmax, or pass `from_logits=True` to the metric, and check the inputs for NaN.
      when: {message: 'predictions must be'}
      final: true
    - do: Lower {{learning_rate}} and check the data for NaN. When this comes after some training, the output has become NaN, which also fails the range check.
      when: {text: 'epoch|iter|\bnan\b', not_phase: [first-step]}
      topic: learning-rate
    - Use `BCEWithLogitsLoss` on the raw outputs, or apply a sigmoid before `BCELoss`, which takes only probabilities.
  ask: [traceback, the code that computes the loss]
  examples:
    match:
      - 'RuntimeError: all elements of input should be between 0 and 1'
    no_match:
      - 'IndexError: Target 2 is out of bounds.'

- id: nan-in-half-precision-vae
  kind: numerical
  title: the VAE produced NaN, most likely by overflowing in float16
  explanation: The original SDXL VAE has activations too large for float16.
  signatures:
    - 'NaN detected in latents'
    - 'A tensor with (?:all )?NaNs was produced in VAE'
  steps:
    - do: 'Keep the VAE in float32: `--no_half_vae` in kohya''s scripts, `--no-half-vae` in the web UI, or `vae.to(torch.float32)` in your own code.'
      tried: 'no.half.vae'
      final: true
    - Use bfloat16, or a VAE that was adapted for float16, and delete any cached latents.
  ask: [command, gpu]
  examples:
    match:
      - 'RuntimeError: NaN detected in latents: images/0001.png'
    no_match:
      - 'RuntimeError: probability tensor contains either `inf`, `nan` or element < 0'

- id: matrix-not-invertible
  kind: numerical
  title: a matrix is singular or not positive definite
  explanation: Rounding, duplicate rows or NaN in the input can each make a factorisation fail.
  signatures:
    - 'the input is not positive-definite'
    - 'Matrix (?:is )?not positive definite'
    - 'leading minor of (?:order \d+|the array) is not positive.definite'
    - 'Cholesky decomposition was not successful'
    - 'is zero, singular U'
    - 'because the input matrix is singular'
    - 'LinAlgError: Singular matrix'
    - 'Input (?:matrix )?is not invertible'
    - 'SVD did not converge'
    - 'failed to converge because the input matrix (?:is ill-conditioned|contained non-finite)'
  steps:
    - do: Quantise with more and longer calibration samples, or raise `damp_percent` to 0.1.
      when: {text: 'gptq'}
      final: true
    - do: Remove NaN and infinity from the matrix, by cleaning the data or lowering the learning rate. They are the usual reason for an SVD not to converge.
      when: {message: 'converge'}
    - Add a small value to the diagonal, such as `1e-6` times the identity, and do this step in float64. Too few or duplicate samples make the matrix singular.
  ask: [traceback]
  examples:
    match:
      - 'torch._C._LinAlgError: linalg.cholesky: The factorization could not be completed because the input is not positive-definite (the leading minor of order 2 is not positive-definite).'
    no_match:
      - 'RuntimeError: mat1 and mat2 shapes cannot be multiplied (3x2 and 3x2)'

- id: non-finite-values
  kind: numerical
  title: some values became NaN or infinite
  default: true
  broad: true
  signatures:
    - 'cannot convert float (?:NaN|infinity) to integer'
    - 'Input (?:\w+ )?contains (?:NaN|infinity)'
    - 'array must not contain infs or NaNs'
    - 'to satisfy the constraint .{0,300}\bnan\b'
    - 'Tensor had (?:NaN|Inf) values'
    - 'Detected Infinity or NaN in output'
    - 'invalid value \((?:nan|inf)\) encountered in'
    - 'A tensor with (?:all )?NaNs was produced'
    - 'autodetected range of \[nan, nan\] is not finite'
    - 'Tensor \S+ contains (?:NAN|Inf)'
    - 'There are NAN or INF in'
    - '(?:found|detected|contains?|encountered|but got) (?:a )?nans?\b'
    - '\bnans? (?:values? )?(?:detected|found|encountered)'
    - 'Found nonfinite value'
    - '(?:should|must) be finite'
    - 'contains? non-?finite values'
    - 'Out of range float values are not JSON compliant'
  symptoms:
    - '(?<![a-z])nans?(?![a-z])(?: values?)? (?:outputs?|appears?|occurs?|in (?:the )?(?:output|weights|predictions|logits))'
    - '(?:outputs?|returns?|produces?|gives?|gets?|getting|becomes?|became|goes to|leads? to) (?:only |all |a )?[''"`]?nans?(?![a-z])'
    - '(?:出现|变成|变为|全是|都是|输出|还是会) ?nan(?![a-z])'
    - '(?:giving|producing|returning|outputting|turns? (?:in)?to|results? in|resulting in) (?:only |all |a )?[''"`]?nans?(?![a-z])'
    - '(?:为nan|为 nan)(?![a-z])'
  steps:
    - do: Build the engine in FP32. TensorRT's FP16 mode overflows in some layers.
      when: {text: '(?:tensorrt|\btrt\b)[^\n]{0,60}\bnan\b|tensorrt[^\n]{0,30}nan'}
    - do: Run in float32 or bfloat16 in place of float16, which overflows at 65504.
      when: {text: '(?:fp16|(?<!b)float16|\.half\(|--half|half.precision|HalfTensor|16-mixed|(?<!&)\bamp\b|autocast|mixed.precision)(?!\W{1,5}(?:false|no|none|0)\b)'}
    - do: Look in the training log for a NaN loss, and if there is one, train again with a lower learning rate. Weights that have diverged give NaN predictions.
      when: {text: '\btrain|epoch|训练'}
      topic: learning-rate
    - do: Drop or fill the missing and infinite values in the data, with `df.dropna()` or `np.nan_to_num`, before this call.
      when: {message: 'Input (?:\w+ )?contains|infs or NaNs|NaN to integer', not_text: '\bb?box|anchor|detect(?:ion|or|ron)|yolo|\bssd|rcnn|检测'}
    - do: Check the inputs, and then each stage's output, with `isfinite` to find where the first bad value appears.
      when: {not_text: '\btrain|epoch|训练'}
  ask: [the log around the first NaN]
  examples:
    match:
      - 'ValueError: cannot convert float NaN to integer'
      - 'ValueError: Input contains NaN, infinity or a value too large for dtype(''float32'').'
    no_match:
      - 'ValueError: could not convert string to float: ''abc'''

- id: nan-in-model-output
  kind: numerical
  title: the model's output has become NaN
  explanation: This check is only where it is noticed. Usually training diverged some steps earlier.
  signatures:
    - 'matrix contains invalid numeric entries'
    - 'cost matrix is infeasible'
    - 'Expected parameter \w+ .{0,200}to satisfy the constraint (?:Real|Simplex|IndependentConstraint\(Real)'
    - 'The parameter \w+ has invalid values'
  steps:
    - do: Turn mixed precision off, or use bfloat16. float16 overflows at 65504.
      when: {text: '(?:fp16|(?<!b)float16|\.half\(|--half|half.precision|HalfTensor|16-mixed|(?<!&)\bamp\b|autocast|mixed.precision)(?!\W{1,5}(?:false|no|none|0)\b)'}
    - do: Lower {{learning_rate}} and clip the gradient norm, starting from a checkpoint saved before the NaN.
      topic: learning-rate
    - Normalise the inputs and rewards, and remove NaN and infinity from them. One such value spreads to all the weights in a single update.
  ask: [the log around the first NaN]
  examples:
    match: ['ValueError: matrix contains invalid numeric entries']
    no_match: ['ValueError: cannot convert float NaN to integer']
