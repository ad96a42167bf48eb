- id: tf1-code-on-tf2
  kind: dependency
  title: the code uses a TensorFlow 1 interface that the installed TensorFlow lacks
  when: {not_text: '(?s)\A(?!.*(?:tensorflow|\btf\b)).*''int'' object has no attribute'}
  signatures:
    - 'module \W?tensorflow\W? has no attribute \W?(?:Session|InteractiveSession|placeholder\w*|contrib|app|flags|logging|gfile|layers|ConfigProto|GPUOptions|GraphDef|GraphKeys|\w*_default_graph|get_default_session|get_variable\w*|variable_scope|get_collection|add_to_collection|(?:global|local|trainable)_variables\w{0,60}|set_random_seed|random_(?:normal|uniform|crop|shuffle)|truncated_normal\w*|log|ceil|rsqrt|div|assign|to_(?:float|int32|int64)|py_func|python_io|read_file|FixedLenFeature|VarLenFeature|parse_(?:single_)?example|enable_eager_execution|AUTO_REUSE|RunOptions|Summary|Dimension)\b'
    - 'No module named \W?tensorflow\.contrib'
    - 'No module named \W?tensorflow\.examples'
    - 'module \W?tensorflow[\w.]*\.v2\.(?:train|image|nn|losses|summary|io\.gfile)\W? has no attribute'
    - 'module \W?tensorflow[\w.]*\.losses\W? has no attribute \W?\w*softmax_cross_entropy'
    - '''tensorflow\._api\.v2\.image'' has no attribute ''resize_\w+'
    - 'tf\.placeholder\(\) is not compatible with eager execution'
    - 'The Session graph is empty\.\s+Add operations to the graph'
    - 'type object ''TFLiteConverterV2'' has no attribute ''from_'
    - 'module \W?tensorflow\W? has no attribute \W?(?:reset_default_graph|Print|py_function_v1|assign_(?:add|sub)|scatter_(?:add|update)|sparse_\w+|matrix_\w+|batch_gather|arg_max|lin_space|multinomial|diag|is_nan|is_inf|squared_difference|unsorted_segment_\w+|floor_div|floordiv|mod|decode_raw|TFRecordReader|WholeFileReader|initialize_all_variables|all_variables|tables_initializer|variables_initializer|\w+_normal_initializer|\w+_uniform_initializer|orthogonal_initializer|OptimizerOptions|NodeDef|RunMetadata|check_numerics|confusion_matrix|string_split|colocate_with|disable_v2_behavior|disable_eager_execution)\b'
    - 'module \W?tensorflow\.python\.framework\.ops\W? has no attribute \W?RegisterShape'
    - 'module \W?tensorflow\.python\.(?:keras\.)?(?:api\._v2\.)?keras\.backend\W? has no attribute \W?[gs]et_session'
    - '_variable_v2_call\(\) got an unexpected keyword argument'
    - '''int'' object has no attribute ''value'''
  symptoms:
    - 'module \W?tensorflow\W? has no attribute \W?(?:Session|placeholder|contrib)'
  steps:
    - do: 'Delete `.value` after the shape entry: in TensorFlow 2, `x.shape[i]` is already a plain integer.'
      when: {text: '''int'' object has no attribute ''value'''}
      final: true
    - do: Delete or comment out the `@ops.RegisterShape` functions, which later TensorFlow releases neither have nor need.
      when: {text: 'has no attribute \W?RegisterShape'}
      final: true
    - do: The `tensorflow.examples` tutorials are not in TensorFlow 2. Load MNIST with `tf.keras.datasets.mnist.load_data()`, or install `"tensorflow==1.15.*"` on Python 3.7 or older.
      when: {text: 'No module named \W?tensorflow\.examples'}
      topic: tensorflow-version
      final: true
    - do: Replace `tf.{{name}}` with `tf.math.{{name}}`, its name in TensorFlow 2.
      when: {text: 'tensorflow\W? has no attribute \W?(?P<name>log|ceil|rsqrt|is_nan|is_inf|squared_difference|floordiv|mod|confusion_matrix|unsorted_segment_\w{1,8})\b'}
    - do: Replace `tf.{{name}}` with `tf.io.{{name}}`, its name in TensorFlow 2.
      when: {text: 'tensorflow\W? has no attribute \W?(?P<name>gfile|read_file|FixedLenFeature|VarLenFeature|parse_(?:single_)?example|decode_raw)\b'}
    - do: Replace `tf.random_{{name}}` with `tf.random.{{name}}`, its name in TensorFlow 2.
      when: {text: 'tensorflow\W? has no attribute \W?random_(?P<name>normal|uniform|shuffle)\b'}
    - do: Your standalone Keras is too old for TensorFlow 2. Import from `tensorflow.keras` in place of `keras`, or install `"tensorflow==1.15.*"` on Python 3.7 or older.
      when: {frames: 'keras/backend/tensorflow_backend\.py in \w{1,40}\Z'}
      topic: tensorflow-version
      final: true
    - do: '`tf.contrib` exists only in TensorFlow 1, and `compat.v1` does not bring it back. If the project has a release for TensorFlow 2, check that you have that one. If not, run `pip install "tensorflow==1.15.*"` with Python 3.7 or older.'
      when: {text: '(?:named \W?tensorflow\.|attribute \W?)contrib'}
      topic: tensorflow-version
      final: true
    - do: 'See which TensorFlow the project names. For 1.x, run `pip install "tensorflow==1.15.*"` (Python 3.7 or older), or write `import tensorflow.compat.v1 as tf` and call `tf.disable_v2_behavior()`. For 2.x, this call is a leftover: take it from `tf.compat.v1`.'
      topic: tensorflow-version
  ask: [versions]
  link: https://www.tensorflow.org/guide/migrate
  examples:
    match:
      - "AttributeError: module 'tensorflow' has no attribute 'placeholder'"
      - "ModuleNotFoundError: No module named 'tensorflow.contrib'"
    no_match:
      - "AttributeError: module 'tensorflow' has no attribute 'function'"

- id: keras-version-mismatch
  kind: dependency
  title: the Keras in use does not have what the code expects
  signatures:
    - 'No module named \W?(?:tensorflow\.)?(?:python\.)?keras\.[\w.]+'
    - 'cannot import name \S+ from \W?(?:tensorflow\.)?(?:python\.)?keras\b'
    - 'module \W?(?:tensorflow(?:_core)?\.[\w.]{0,30})?keras[\w.]{0,100}\W? has no attribute'
    - 'tensorflow\.(?:_api\.v2\.)?compat\.v2\._*internal[\w.]{0,100}\W? has no attribute'
    - 'Your currently installed version of Keras is Keras 3'
    - 'is not (?:supported|available) (?:with|in) Keras 3'
    - 'No module named \W?tf_keras\b'
    - 'Another metric with the same name already exists'
    - 'is deprecated in the new Keras optimizer'
    - 'Only instances of .keras\.Layer. can be added to a Sequential model\. Received: <tensorflow_hub'
    - 'object has no attribute ''(?:_?(?:out|in)bound_nodes|_keras_shape|_get_distribution_strategy|_?distribut(?:e|ion)_strategy|_in_multi_worker_mode|_is_graph_network|predict_classes|(?:fit|predict|evaluate)_generator|get_updates|_set_hyper|_implements_\w+_batch_hooks|_ckpt_saved_epoch)''(?<!''NoneType'' object has no attribute ''_inbound_nodes'')'
    - '''(?:Adam|SGD|RMSprop)'' object has no attribute ''(?:lr|build|decay)'''
    - 'Argument\(s\) not recognized: \{''(?:lr|decay)'''
    - 'is not a valid argument, kwargs should be empty'
    - '''tuple'' object has no attribute ''layer'''
    - '''_thread\._local'' object has no attribute ''value'''
    - 'add_weight\(\) got multiple values for (?:keyword )?argument'
    - 'cannot import name \W?_obtain_input_shape'
    - 'cannot import name \W?(?:Merge|merge)\W? from \W?keras'
    - 'got an unexpected keyword argument \W?(?:nb_epoch|samples_per_epoch|nb_val_samples|border_mode|nb_filter|W_regularizer|subsample)\b'
    - '''Model'' object has no attribute ''metrics_tensors'''
    - 'Could not build a TypeSpec for .{0,12}KerasTensor'
  steps:
    - do: Pass every argument of `add_weight` by name, as in `self.add_weight(shape=(...), name=...)`. Their order differs between Keras releases.
      when: {text: 'add_weight\(\) got multiple values for (?:keyword )?argument'}
      final: true
    - do: Import `_obtain_input_shape` from `keras_applications.imagenet_utils`, where Keras 2.2 moved it, or install `keras==2.1.6`.
      when: {text: 'cannot import name \W?_obtain_input_shape'}
      topic: replacement
      final: true
    - do: '`Merge` and `merge()` are gone from Keras 2.2 on. Use `concatenate([a, b])` or `add([a, b])` from `keras.layers`, or install `keras==2.1.6`.'
      when: {text: 'cannot import name \W?(?:Merge|merge)\W? from \W?keras'}
      topic: replacement
      final: true
    - do: The code uses Keras 1's names. Write `epochs` for `nb_epoch`, `steps_per_epoch` for `samples_per_epoch`, `padding` for `border_mode`, `strides` for `subsample` and `kernel_regularizer` for `W_regularizer`.
      when: {text: 'got an unexpected keyword argument \W?(?:nb_epoch|samples_per_epoch|nb_val_samples|border_mode|nb_filter|W_regularizer|subsample)\b'}
      topic: replacement
      final: true
    - do: Install `keras==2.2.4`, or replace `metrics_tensors.append(loss)` with `add_metric(loss, name)`. Keras 2.3 removed that list.
      when: {text: '''Model'' object has no attribute ''metrics_tensors'''}
      topic: replacement
      final: true
    - do: This code predates the `KerasTensor` of TensorFlow 2.4. Install `"tensorflow<2.4"` or the version that the project names, or wrap the raw `tf` operations in a layer.
      when: {text: 'Could not build a TypeSpec for .{0,12}KerasTensor'}
      topic: tensorflow-version
      final: true
    - do: Write `import tensorflow as tf` and use `tf` in place of `K.tf`, or install `keras==2.2.4`, which has it.
      id: '9eec03b5'
      when: {text: 'keras\.backend\W? has no attribute \W?tf\b'}
      topic: replacement
      final: true
    - do: Install `keras==2.2.4` if the code calls `K.normalize_data_format`, or `keras==2.1.6` if it takes it from `conv_utils`. The function moved between releases.
      when: {text: '(?:no attribute|import name) \W?normalize_data_format'}
      topic: keras-version
      final: true
    - do: Use `K.image_data_format()` and `K.set_image_data_format("channels_first")` (for `"th"`) or `"channels_last"` (for `"tf"`), or install `keras==2.2.4`.
      when: {text: 'has no attribute \W?(?:set_)?image_dim_ordering'}
      topic: replacement
      final: true
    - do: Use `np.argmax(model.predict(x), axis=-1)`, or `model.predict(x) > 0.5` for one sigmoid output. `predict_classes` is gone from TensorFlow 2.6 on, and only `Sequential` had it.
      when: {text: 'has no attribute \W?predict_classes'}
      topic: replacement
      final: true
    - do: Call `{{method}}` in place of `{{method}}_generator`. It takes generators itself.
      when: {text: 'has no attribute \W?(?P<method>fit|predict|evaluate)_generator'}
      topic: replacement
      final: true
    - do: Replace `x._keras_shape` with `K.int_shape(x)`, and import all layers from one of `keras` and `tensorflow.keras`.
      when: {text: 'has no attribute \W?(?:_keras_shape)'}
      final: true
    - do: '`multi_gpu_model` is gone from TensorFlow 2.4 on. Delete the import if you use one GPU; for several, build the model inside `tf.distribute.MirroredStrategy().scope()`.'
      when: {message: 'multi_gpu_model'}
      topic: replacement
      final: true
    - do: Import `Layer` and `InputSpec` from `tensorflow.keras.layers`. To run the code unchanged, install the Keras that it names, since `keras.engine` has been rearranged.
      when: {text: 'keras\.engine\.topology|keras\.engine\W? has no attribute \W?(?:topology|Layer)'}
      topic: replacement
      final: true
    - do: Write `from tensorflow.keras.optimizers import {{name}}`, and take the other Keras imports from `tensorflow.keras` too.
      when: {text: '(?:import name|no attribute) \W?(?P<name>Adam|SGD|RMSprop|Adadelta)\W? from \W?keras\.optimizers'}
      topic: replacement
      final: true
    - do: Write `from tensorflow.keras.utils import {{name}}`, which is where later releases keep it.
      when: {text: '(?:import name|no attribute) \W?(?P<name>to_categorical|plot_model|load_img|img_to_array|pad_sequences|Sequence|get_file)\b'}
      topic: replacement
      final: true
    - do: '`np_utils` is gone from Keras. Write `from tensorflow.keras.utils import to_categorical`, and call that directly.'
      when: {message: 'np_utils'}
      topic: replacement
      final: true
    - do: Import the layers straight from `tensorflow.keras.layers`, as in `from tensorflow.keras.layers import BatchNormalization`. The submodules of `keras.layers` are no longer public.
      when: {text: 'keras\.layers\.(?:normalization|advanced_activations|convolutional|core|recurrent|merge|embeddings|wrappers|pooling)\b', message: 'No module named|cannot import name'}
      topic: replacement
      final: true
    - do: Write `learning_rate` in place of `lr`. Keras 3 dropped the short name.
      when: {text: 'Argument\(s\) not recognized: \{''lr|'' object has no attribute ''lr'''}
      topic: replacement
      final: true
    - do: Use the optimizer from `tf.keras.optimizers.legacy` (TensorFlow 2.11 to 2.15), or install `"tensorflow<2.11"`. The optimizers were rewritten in 2.11.
      when: {text: 'deprecated in the new Keras optimizer|kwargs should be empty|has no attribute \W?(?:get_updates|_set_hyper)'}
      topic: tensorflow-version
      final: true
    - do: Keras 2.3 fails like this in threads. Install `keras==2.2.5`, import from `tensorflow.keras`, or run the server with `threaded=False`.
      when: {text: '''_thread\._local'' object'}
      topic: keras-version
      final: true
    - do: TensorFlow 2.16 and later bring Keras 3. For Keras 2 code, run `pip install tf-keras` and set `TF_USE_LEGACY_KERAS=1` before importing TensorFlow.
      when: {text: '(?:is|with|in) Keras 3|No module named \W?tf_keras|Received: <tensorflow_hub'}
      tried: 'TF_USE_LEGACY_KERAS'
      final: true
    - do: Install the Keras with the same minor version as your TensorFlow, such as `keras==2.6.*` for TensorFlow 2.6. The two are out of step.
      when: {text: 'compat\.v2\._*internal|Another metric with the same name|name \W?dtensor'}
      topic: keras-version
      final: true
    - do: If the code imports from both `keras` and `tensorflow.keras`, take every layer, model and callback from just one of them. Their objects do not mix.
      when: {text: 'object has no attribute ''(?:layer|_?(?:out|in)bound_nodes|_get_distribution_strategy|_?distribut\w{1,3}_strategy|_in_multi_worker_mode|_is_graph_network|_implements_\w{1,10}_batch_hooks|_ckpt_saved_epoch)'''}
    - do: Compare `keras` and `tensorflow` in `pip list` with the README. If yours are newer, install the pair of the project's time (often Keras 2.2.4 with TensorFlow 1.15); if older, upgrade. If they agree, import everything from just one of `keras` and `tensorflow.keras`.
      when: {not_message: 'No module named'}
      topic: tensorflow-version
    - do: 'Check `keras` and `tensorflow` in `pip list`. Recent releases moved many modules: import the same names from `tensorflow.keras`, or install the older pair that the project names. If yours are older than that pair, upgrade both.'
      when: {message: 'No module named'}
      topic: keras-version
  ask: [versions]
  link: https://keras.io/getting_started/
  examples:
    match:
      - "ModuleNotFoundError: No module named 'keras.engine'"
      - "AttributeError: module 'tensorflow.compat.v2.__internal__' has no attribute 'register_clear_session_function'"
    no_match:
      - "ModuleNotFoundError: No module named 'keras_tuner'"

- id: tensorflow-api-changed
  kind: dependency
  signatures:
    - '''module'' object has no attribute ''(?:mul|sub|neg|pack|unpack|batch_matmul|concat_v2|rnn_cell|seq2seq|(?:scalar|histogram|image|merge)_summary|merge_all_summaries)'''
    - 'module ''tensorflow'' has no attribute ''(?:(?:scalar|histogram|image|merge)_summary|merge_all_summaries)'''
    - 'Only call .\w+. with named arguments'
    - 'Expected int32, got list containing Tensors of type ''_Message'''
    - 'module\W{1,2}(?:object|tensorflow\W?) has no attribute \W?(?:mul|sub|neg|pack|unpack|select|batch_matmul|concat_v2)\b'
    - 'module\W{1,2}(?:object|tensorflow\.python\.ops\.nn\W?) has no attribute \W?(?:rnn_cell|seq2seq)\b'
    - 'sampled_loss\(\) got an unexpected keyword argument \W?(?:logits|labels)'
    - '(?:reduce_\w{1,12}|softmax|norm)\(\) got an unexpected keyword argument \W?(?:keepdims|axis)\b'
    - '(?:reduce_\w{1,12}|dropout(?:_v2)?)\(\) got an unexpected keyword argument \W?(?:keep_dims|reduction_indices|keep_prob)\b'
    - 'module \W?gast\W? has no attribute \W?(?:Num|Str|Ellipsis)\b'
    - 'module \W?gast\W? has no attribute \W?Index\b'
    - 'module \W?tensorflow\W? has no attribute \W?(?:function|GradientTape|AUTOTUNE|compat|io|lite|random|config|data|keras)\b'
    - '(?:Expected binary or unicode string, got|Failed to convert object of type .{1,60} Contents: .{0,60}) ?Dimension\('
  title: the code was written for another TensorFlow release
  steps:
    - do: Pass the arguments by name, as in `labels=y, logits=output`, which TensorFlow demands from 1.0 on.
      when: {text: 'Only call .\w+. with named arguments'}
      final: true
    - do: Swap the arguments to `tf.concat(values, axis)`. The code has the order from before TensorFlow 1.0.
      when: {text: 'Expected int32, got list containing Tensors of type ''_Message'''}
      final: true
    - do: 'TensorFlow 1.0 renamed these: `mul` is `multiply`, `sub` `subtract`, `neg` `negative`, `pack` `stack`, `unpack` `unstack`, `select` `where`, `batch_matmul` `matmul` and `concat_v2` `concat`.'
      when: {text: 'module\W{1,2}(?:object|tensorflow\W?) has no attribute \W?(?:mul|sub|neg|pack|unpack|select|batch_matmul|concat_v2)\b'}
      final: true
    - do: Use `tf.summary.scalar`, `tf.summary.histogram`, `tf.summary.image`, `tf.summary.merge_all` and `tf.summary.FileWriter`, the names from TensorFlow 1.0 on.
      when: {text: 'has no attribute \W?(?:(?:scalar|histogram|image|merge)_summary|merge_all_summaries)\b'}
      final: true
    - do: In TensorFlow 1.0 and later, use `tf.contrib.rnn` for `tf.nn.rnn_cell` and `tf.contrib.legacy_seq2seq` for `tf.nn.seq2seq`.
      when: {text: 'module\W{1,2}(?:object|tensorflow\.python\.ops\.nn\W?) has no attribute \W?(?:rnn_cell|seq2seq)\b'}
      final: true
    - do: Define the function as `sampled_loss(labels, logits)`. Later TensorFlow 1 releases call it with those keywords.
      when: {text: 'sampled_loss\(\) got an unexpected keyword argument \W?(?:logits|labels)'}
      final: true
    - do: This TensorFlow is older than the code or Keras. Upgrade to 1.5 or later, or write `keep_dims` for `keepdims` and `dim` for softmax's `axis`.
      when: {text: '(?:reduce_\w{1,12}|softmax|norm)\(\) got an unexpected keyword argument \W?(?:keepdims|axis)\b'}
      topic: tensorflow-version
      final: true
    - do: The code is for TensorFlow 1. In TensorFlow 2, write `keepdims` for `keep_dims`, `axis` for `reduction_indices` and `rate=1 - keep_prob` for `keep_prob`.
      when: {text: '(?:reduce_\w{1,12}|dropout(?:_v2)?)\(\) got an unexpected keyword argument \W?(?:keep_dims|reduction_indices|keep_prob)\b'}
      final: true
    - do: Run `pip install gast==0.2.2`, the release that TensorFlow 1.14 to 2.1 work with.
      when: {text: 'module \W?gast\W? has no attribute \W?(?:Num|Str|Ellipsis)\b'}
      topic: gast-version
      final: true
    - do: Run `pip install gast==0.3.3`, the release that TensorFlow 2.2 to 2.4 work with.
      when: {text: 'module \W?gast\W? has no attribute \W?Index\b'}
      topic: gast-version
      final: true
    - do: This TensorFlow is older than the code, or is a mix of two installs. Uninstall `tensorflow`, `tensorflow-gpu` and `tensorflow-estimator`, and install the one version that the project names.
      when: {text: 'module \W?tensorflow\W? has no attribute \W?(?:function|GradientTape|AUTOTUNE|compat|io|lite|random|config|data|keras)\b'}
      topic: tensorflow-version
      final: true
    - do: Wrap the shape entry in `int()`, as in `int(input_shape[-1])`. TensorFlow 1 gives `Dimension` objects there, and TensorFlow 2 integers.
      when: {text: '(?:Expected binary or unicode string, got|Failed to convert object of type .{1,60} Contents: .{0,60}) ?Dimension\('}
      final: true
  ask: [versions]
  examples:
    match:
      - 'AttributeError: module ''tensorflow'' has no attribute ''pack'''
    no_match:
      - 'AttributeError: module ''tensorflow'' has no attribute ''placeholder'''

- id: keras-metric-renamed
  kind: dependency
  title: this Keras logs accuracy under another name
  when: {text: 'keras|history\.history|\blogs\['}
  signatures:
    - 'KeyError: ''(?:val_)?acc(?:uracy)?'''
  steps:
    - do: Use the keys `accuracy` and `val_accuracy`. From Keras 2.3 on, a metric is logged under the name that it was compiled with.
      when: {text: 'KeyError: ''(?:val_)?acc'''}
      final: true
    - Use the keys `acc` and `val_acc`, as Keras before 2.3 names them. `history.history.keys()` lists what was logged.
  examples:
    match:
      - 'In Keras I get KeyError: ''val_acc'''
    no_match:
      - 'KeyError: ''val_acc'''

- id: h5py-too-new
  kind: dependency
  title: h5py 3 is too new for this Keras
  when: {frames: 'hdf5_format\.py|keras/(?:engine/)?(?:saving|topology|models)\.py'}
  signatures:
    - '''str'' object has no attribute ''decode'''
  steps:
    - do: Run `pip install "h5py==2.10.0"`. h5py 3 returns strings where Keras before TensorFlow 2.5 expects bytes.
      topic: h5py-version
      final: true
  ask: [versions]
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "/env/keras/engine/saving.py", line 9, in load_model
            config = config.decode('utf-8')
        AttributeError: 'str' object has no attribute 'decode'
    no_match:
      - 'AttributeError: ''str'' object has no attribute ''decode'''

- id: keras-3-dropped-argument
  kind: dependency
  title: the code or the saved model is for Keras 2
  signatures:
    - 'Unrecognized keyword arguments passed to (?:LSTM|GRU|SimpleRNN|Embedding|Dense|Conv[123]D): \{''(?:batch_input_shape|input_length|time_major)'''
    - 'Trainer\.(?:fit|predict|evaluate)\(\) got an unexpected keyword argument ''(?:workers|use_multiprocessing|max_queue_size)'''
  steps:
    - do: Remove `workers`, `use_multiprocessing` and `max_queue_size` from the call. Keras 3 takes them in the constructor of a `PyDataset`.
      when: {message: 'Trainer\.'}
      final: true
      topic: replacement
    - do: Remove that argument, and give the shape in a first `keras.Input(...)` layer. To load an old model or leave the code as it is, install `tf-keras` and set `TF_USE_LEGACY_KERAS=1`.
      final: true
      topic: replacement
  examples:
    match:
      - 'ValueError: Unrecognized keyword arguments passed to LSTM: {''batch_input_shape'': (1, 3, 1)}'
    no_match:
      - 'ValueError: Unrecognized keyword arguments passed to LSTM: {''colour'': 1}'

- id: tensorflow-for-other-numpy
  kind: dependency
  title: TensorFlow was built for another NumPy
  signatures:
    - 'Unable to convert function return value to a Python type! The signature was \(\) -> handle'
  steps:
    - do: Run `pip install "numpy==1.23.5"` (1.26.4 on Python 3.12) and restart Python. TensorFlow before 2.18 cannot use NumPy 2, nor any NumPy older than the one it was built with.
      final: true
      topic: numpy-version
  examples:
    match:
      - 'TypeError: Unable to convert function return value to a Python type! The signature was () -> handle'
    no_match:
      - 'TypeError: Unable to convert function return value to a tensor'

- id: slim-not-on-path
  kind: dependency
  title: the `slim` folder of TensorFlow's models is not on the path
  when: {frames: 'object_detection/'}
  signatures:
    - 'No module named ''?(?:nets|deployment)\b'
  steps:
    - do: In `models/research`, run `export PYTHONPATH=$PYTHONPATH:$PWD:$PWD/slim`, or `pip install -e slim`. The module is in that folder, and is not on PyPI.
      final: true
      topic: install
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "object_detection/models/extractor.py", line 12, in <module>
            from nets import inception_resnet_v2
        ModuleNotFoundError: No module named 'nets'
    no_match:
      - 'ModuleNotFoundError: No module named ''nets'''

- id: mask-rcnn-on-tensorflow-2
  kind: dependency
  title: this Mask R-CNN code was written for TensorFlow 1
  when: {frames: 'mrcnn/model\.py'}
  signatures:
    - 'Tried to convert ''shape'' to a tensor and failed'
  steps:
    - do: In `mrcnn/model.py`, write `KL.Reshape((-1, num_classes, 4), name="mrcnn_bbox")` in place of the one with `s[1]`. More of the code needs TensorFlow 1, so `tensorflow==1.15` with `keras==2.2.4` is the surer way.
      final: true
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "mrcnn/model.py", line 12, in fpn_classifier_graph
            mrcnn_bbox = KL.Reshape((s[1], num_classes, 4))(x)
        ValueError: Tried to convert 'shape' to a tensor and failed. Error: None values not supported.
    no_match:
      - 'ValueError: Tried to convert ''shape'' to a tensor and failed.'
