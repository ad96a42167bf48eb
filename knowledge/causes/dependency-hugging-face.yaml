- id: trainer-argument-renamed
  kind: dependency
  title: the installed transformers or TRL does not take this argument here
  signatures:
    - '(?:TrainingArguments|(?:SFT|DPO|GRPO|PPO|ORPO|KTO|Reward)(?:Config|Trainer)|Seq2SeqTrainer)\._*init_*\(\) got an unexpected keyword argument ''(?P<argument>\w+)'''
    - 'init_*\(\) got an unexpected keyword argument ''(?P<argument>evaluation_strategy|eval_strategy|processing_class|dataset_text_field)'''
    - 'Trainer\._*init_*\(\) got an unexpected keyword argument ''(?P<argument>tokenizer)'''
    - 'compute_loss\(\) got an unexpected keyword argument ''(?P<argument>num_items_in_batch)'''
  steps:
    - do: Rename `evaluation_strategy` to `eval_strategy`, its name from transformers 4.41 on.
      when: {text: 'argument .evaluation_strategy'}
      final: true
    - do: Upgrade to transformers 4.41 or later, or write `evaluation_strategy`, the older name of `eval_strategy`.
      when: {text: 'argument .eval_strategy'}
      topic: transformers-version
      final: true
    - do: Rename `tokenizer=` to `processing_class=` in the trainer's arguments.
      when: {text: 'argument .tokenizer'}
      final: true
    - do: Pass `tokenizer=` in place of `processing_class=`, or upgrade to transformers 4.46 or later.
      when: {text: 'argument .processing_class'}
      topic: transformers-version
      final: true
    - do: Move {{argument}} from the trainer's arguments into `SFTConfig`, and pass that as `args`. There, `max_seq_length` is called `max_length`.
      when: {text: 'argument .(?:dataset_text_field|packing|max_seq_length|dataset_num_proc)', not_message: 'Config\._*init'}
      topic: replacement
      final: true
    - do: Move {{argument}} into `DPOConfig`, and pass that as `args`.
      when: {text: 'DPOTrainer\._*init_*\(\) got an unexpected keyword argument .(?:beta|max_length|loss_type)'}
      topic: replacement
      final: true
    - do: Delete `max_prompt_length`; `max_length` remains.
      id: 'b4c65d35'
      when: {text: 'argument .max_prompt_length'}
      topic: replacement
      final: true
    - do: The script uses the PPO interface that TRL 0.12 replaced. Run `pip install trl==0.11.4`.
      when: {text: 'PPO(?:Config|Trainer)\._*init_*\(\) got an unexpected keyword argument .(?:model_name|config|log_with|ppo_epochs|optimize_cuda_cache)'}
      topic: trl-version
      final: true
    - do: Add `num_items_in_batch=None` to the parameters of the `compute_loss` that overrides the trainer's, or install `"transformers<4.46"`.
      when: {text: 'argument .num_items_in_batch'}
      topic: transformers-version
      final: true
    - do: In transformers 5, give the ratio as `warmup_steps`, which takes a fraction below 1.
      when: {text: 'argument .warmup_ratio'}
      topic: replacement
      final: true
    - do: If the script is from a project or the docs, install the transformers and TRL versions that it was written for. {{argument}} may be newer than your release, or removed from it.
      topic: requirements
    - do: If you added {{argument}} yourself, check its spelling, and whether it belongs to the config or to the trainer, with `help()` of the installed class.
      topic: keyword
  ask: [versions]
  examples:
    match:
      - "TypeError: TrainingArguments.__init__() got an unexpected keyword argument 'evaluation_strategy'"
      - "TypeError: SFTTrainer.__init__() got an unexpected keyword argument 'tokenizer'"
    no_match:
      - "TypeError: Encoder.__init__() got an unexpected keyword argument 'depth'"

- id: hugging-face-versions-out-of-step
  kind: dependency
  title: the installed Hugging Face libraries do not have what this code uses, usually because it was written for other releases
  signatures:
    - 'cannot import name \S+ from \W?(?:transformers|huggingface_hub|accelerate|peft|trl|diffusers|tokenizers)\b'
    - 'No module named \W?(?:transformers|huggingface_hub|accelerate|peft|trl|diffusers)\.\w'
    - 'module \W?(?:transformers|huggingface_hub|accelerate|peft|trl|diffusers)[\w.]*\W? has no attribute'
    - 'Accelerator\.\w+\(\) got an unexpected keyword argument'
    - 'got an unexpected keyword argument ''(?:dispatch_batches|use_seedable_sampler|keep_torch_compile|use_auth_token|cache_position|position_embeddings|num_items_in_batch)'''
    - 'LoraConfig\._*init_*\(\) got an unexpected keyword argument'
    - 'Cache'' object has no attribute ''(?:get_max_length|get_usable_length|seen_tokens|key_cache)'''
    - 'type object ''DynamicCache'' has no attribute ''from_legacy_cache'''
    - '''AcceleratorState'' object has no attribute ''distributed_type'''
    - 'get_batch_samples\(\) takes \d+ positional arguments but'
    - '\W_?AdamW\W? object has no attribute ''train'''
    - 'No huggingface_hub attribute'
    - 'seed_worker\(\) missing 2 required positional arguments'
    - '_save_checkpoint\(\) takes 3 positional arguments but 4'
  steps:
    - do: Write `from torch.optim import AdamW` in place of the import from transformers.
      id: '25eae9ed'
      when: {text: 'cannot import name \W?AdamW'}
      topic: replacement
      final: true
    - do: Use `SFTConfig(completion_only_loss=True)` with a prompt-completion data set.
      id: '16a7caeb'
      when: {text: 'cannot import name \W?DataCollatorForCompletionOnlyLM', versions: {trl: '>=0.17'}}
      topic: replacement
      final: true
    - do: Use `get_linear_schedule_with_warmup(optimizer, num_warmup_steps, num_training_steps)`.
      id: '666d8987'
      when: {text: 'cannot import name \W?WarmupLinearSchedule'}
      topic: replacement
      final: true
    - do: Run `pip install "accelerate<1"`, or upgrade transformers. This transformers passes an argument that accelerate 1.0 removed.
      when: {text: 'argument .(?:dispatch_batches)'}
      topic: accelerate-version
      final: true
    - do: Run `pip install -U accelerate`. The installed release is too old for your transformers.
      when: {text: 'argument .(?:use_seedable_sampler|keep_torch_compile)'}
      topic: accelerate-version
      final: true
    - do: The adapter or script is from another peft release. Run `pip install -U peft`, or delete {{key}} from `adapter_config.json` or the call.
      when: {text: 'LoraConfig\._*init_*\(\) got an unexpected keyword argument .(?P<key>\w{1,40})'}
      final: true
    - do: Replace `get_max_length()` with `get_max_cache_shape()` in the model's code, or run `pip install "transformers<4.49"`.
      when: {text: 'attribute .get_max_length'}
      topic: replacement
      final: true
    - do: Replace `get_usable_length` and `seen_tokens` with `get_seq_length()` in the model's code.
      id: '71e83bb1'
      when: {text: 'attribute .(?:get_usable_length|seen_tokens)'}
      topic: replacement
      final: true
    - do: Read `cache.layers[i].keys` in place of `cache.key_cache[i]`.
      id: '018e1181'
      when: {text: 'attribute .key_cache'}
      topic: replacement
      final: true
    - do: Install the older transformers that the project was tested with (4.46 is the last with this signature), or drop `metrics` from the trainer subclass's call to `_save_checkpoint`.
      id: '4ee961be'
      when: {text: '_save_checkpoint\(\) takes 3 positional arguments but 4'}
      topic: transformers-version
      final: true
    - do: Run `pip install -U unsloth unsloth_zoo` and restart. Their patch is older than your transformers.
      when: {text: 'unsloth_get_batch_samples\(\) takes'}
      final: true
    - do: Run `pip install -U "accelerate>=0.34.2"`, since 0.34.0 has this bug.
      when: {text: 'AdamW\W? object has no attribute .train'}
      topic: accelerate-version
      final: true
    - do: The model's own code was written for another transformers. Install the `transformers_version` given in its `config.json`.
      when: {frames: 'transformers_modules/[^\n]{1,200}\Z'}
      final: true
    - do: Upgrade {{caller}} and {{package}} in one `pip install -U` command, since the failing line is inside the first and uses the second.
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z', message: '(?:from|named|module) \W(?P<package>transformers|huggingface_hub|accelerate|peft|trl|diffusers|tokenizers)', not_frames: '-packages/(?:transformers|huggingface_hub)/[^\n]{1,200}\Z'}
    - do: If the project pins {{package}}, keep that version, and install the {{caller}} release of the same date.
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z', message: '(?:from|named|module) \W(?P<package>transformers|huggingface_hub|accelerate|peft|trl|diffusers|tokenizers)', not_frames: '-packages/(?:transformers|huggingface_hub)/[^\n]{1,200}\Z'}
      final: true
    - do: Reinstall {{caller}} with `pip install --force-reinstall`, at the project's version, and restart Python. That replaces mixed files and brings dependencies that fit.
      when: {frames: '-packages/(?P<caller>\w{1,40})/[^\n]{1,200}\Z', message: '(?:from|named|module) \W(?P<package>transformers|huggingface_hub|accelerate|peft|trl|diffusers|tokenizers)'}
      final: true
    - do: 'Install the {{package}} version that this code was written for: the project''s pin, or the newest release for an example from the main branch or the docs.'
      when: {message: '(?:from|named|module) \W(?P<package>transformers|huggingface_hub|accelerate|peft|trl|diffusers|tokenizers)'}
    - do: 'If the code is older than your {{package}} and pins nothing, the name was probably removed: install the release from the time of the code''s last commit.'
      when: {message: '(?:from|named|module) \W(?P<package>transformers|huggingface_hub|accelerate|peft|trl|diffusers|tokenizers)'}
      final: true
    - do: Install the transformers, accelerate and peft versions that the project pins, all in one `pip install` command.
      topic: requirements
  ask: [versions]
  examples:
    match:
      - "ImportError: cannot import name 'EncoderDecoderCache' from 'transformers' (/opt/env/transformers/__init__.py)"
      - "AttributeError: 'DynamicCache' object has no attribute 'get_max_length'"
    no_match:
      - "ModuleNotFoundError: No module named 'transformers'"

- id: model-newer-than-library
  kind: dependency
  title: the installed library is too old to know this model
  signatures:
    - 'but Transformers does not recognize this architecture'
    - 'Tokenizer class \w+ does not exist or is not currently imported'
    - '.rope_scaling. must be a dictionary with (?:with )?two fields'
    - 'data did not match any variant of untagged enum (?:ModelWrapper|PyPreTokenizerTypeWrapper)'
    - 'Model architectures \[.{1,120}\] are not supported for now'
    - 'is not supported in your current Unsloth version'
    - 'KeyError: ''(?:llama|mistral|mixtral|qwen\d\w*|gemma\d?\w*|phi3|mllama)'''
  steps:
    - do: Upgrade the serving or fine-tuning library (vLLM, SGLang or Unsloth) together with transformers. The installed release is older than this model.
      when: {text: 'vllm|sglang|unsloth'}
    - do: Change `LLaMATokenizer` to `LlamaTokenizer` in the model's `tokenizer_config.json`.
      when: {text: 'Tokenizer class LLaMATokenizer'}
      final: true
    - do: Run `pip install -U "transformers>=4.43.1"`, which reads the `rope_scaling` of Llama 3.1 and later.
      when: {text: 'rope_scaling. must be a dictionary'}
      topic: transformers-version
      final: true
    - do: Run `pip install -U transformers tokenizers`, to at least the `transformers_version` in the model's `config.json`.
      topic: transformers-version
      tried: '(?:upgrad|updat)\w{1,12} transformers|latest transformers'
    - If no transformers release has this model type, load it with the model's own repository or, if you trust the publisher, with `trust_remote_code=True`.
  ask: [versions, 'the name of the model']
  examples:
    match:
      - 'ValueError: The checkpoint you are trying to load has model type `qwen3` but Transformers does not recognize this architecture.'
    no_match:
      - "KeyError: 'model_type'"

- id: datasets-version-mismatch
  kind: dependency
  title: the installed datasets library does not fit the code, the data set or its own dependencies
  signatures:
    - 'dataset cached in a LocalFileSystem is not supported'
    - 'Invalid pattern: ''\W{0,2}'' can only be an entire path component'
    - 'Dataset scripts are no longer supported'
    - 'cannot import name \W?(?:load_metric|list_metrics)\W? from \W?datasets'
    - 'Feature type ''List'' not found'
    - 'module \W?pyarrow[\w.]*\W? has no attribute'
    - 'module \W?dill[\w.]*\W? has no attribute'
  steps:
    - do: Run `pip install "datasets<4"`, or use a Parquet copy of the data set. datasets 4 no longer runs loading scripts.
      when: {text: 'Dataset scripts are no longer'}
      topic: datasets-version
      final: true
    - do: Install `evaluate` and call `evaluate.load(...)` in place of `load_metric`.
      id: 'eb8cac60'
      when: {text: 'name \W?(?:load_metric|list_metrics)'}
      topic: replacement
      final: true
    - do: Run `pip install -U datasets` and restart Python. That also brings versions of fsspec, pyarrow and dill that fit it.
      topic: datasets-version
  ask: [versions]
  examples:
    match:
      - 'NotImplementedError: Loading a dataset cached in a LocalFileSystem is not supported.'
    no_match:
      - "FileNotFoundError: Couldn't find a dataset script at /data/corpus/corpus.py"

- id: transformers-outputs-changed
  kind: dependency
  title: the code expects the tuples that models returned before transformers 4
  when: {text: 'bert|transformers|huggingface'}
  signatures:
    - 'argument ''input'' \(position 1\) must be Tensor, not str'
    - '''str'' object has no attribute ''(?:dim|detach|mean|backward)'''
  steps:
    - do: Pass `return_dict=False` to the model, or read `outputs.last_hidden_state` and `outputs.pooler_output`. From transformers 4 on, unpacking the output gives its keys, which are strings.
      when: {not_text: 'return_dict=False'}
      final: true
  ask: [versions]
  examples:
    match:
      - |
        Fine-tuning BERT fails.
        TypeError: dropout(): argument 'input' (position 1) must be Tensor, not str
    no_match:
      - 'TypeError: dropout(): argument ''input'' (position 1) must be Tensor, not tuple'

- id: torch-load-needs-safe-torch
  kind: dependency
  title: transformers refuses pickled weights with PyTorch before 2.6
  signatures:
    - 'serious vulnerability issue in .?torch\.load'
  steps:
    - do: Upgrade to `"torch>=2.6"`, or load a safetensors copy of the model with `use_safetensors=True`. If PyTorch must stay and you trust the file, `pip install "transformers<4.52"` has no such check.
      final: true
  examples:
    match:
      - 'ValueError: Due to a serious vulnerability issue in `torch.load`, even with `weights_only=True`, we now require users to upgrade torch'
    no_match:
      - 'FutureWarning: You are using `torch.load` with `weights_only=False`'

- id: tokenizer-needs-converter
  kind: dependency
  title: the tokenizer cannot be built from the model's vocabulary file
  signatures:
    - 'Couldn''t instantiate the backend tokenizer'
    - 'Converting from (?:SentencePiece and )?Tiktoken failed'
    - 'Cannot instantiate this tokenizer from a slow version'
  steps:
    - do: Run `pip install sentencepiece protobuf tiktoken` and restart Python. If it still fails, the folder's `tokenizer.json` or `tokenizer.model` is missing or only a Git LFS pointer, so download it again.
      final: true
  examples:
    match:
      - 'ValueError: Couldn''t instantiate the backend tokenizer from one of:'
    no_match:
      - 'ValueError: Couldn''t instantiate the model'

- id: custom-tokenizer-set-up-late
  kind: dependency
  title: the model's own tokenizer was written for transformers 4.33 or older
  signatures:
    - 'Tokenizer'' object has no attribute ''(?:sp_model|sp_tokenizer)'''
    - '''(?:ChatGLM|QWen)Tokenizer'' object has no attribute ''(?:tokenizer|IMAGE_ST)'''
  steps:
    - do: Run `pip install "transformers==4.33.3"`, or move the `super().__init__(...)` call to the end of `__init__` in the model's `tokenization_*.py`. From 4.34 that call already needs the vocabulary.
      final: true
      topic: transformers-version
  examples:
    match:
      - 'AttributeError: ''BaichuanTokenizer'' object has no attribute ''sp_model'''
    no_match:
      - 'AttributeError: ''BertTokenizer'' object has no attribute ''encoder'''

- id: custom-tokenizer-lacks-padding-side
  kind: dependency
  title: the model's own tokenizer was written for transformers 4.44 or older
  signatures:
    - '_pad\(\) got an unexpected keyword argument ''padding_side'''
  steps:
    - do: Add `padding_side=None` to the parameters of `_pad` in the model's `tokenization_*.py`, or run `pip install "transformers<4.45"`.
      when: {not_code: 'self\._pad\('}
      final: true
      topic: replacement
  examples:
    match:
      - 'TypeError: _pad() got an unexpected keyword argument ''padding_side'''
    no_match:
      - 'TypeError: pad() got an unexpected keyword argument ''value'''

- id: custom-model-lacks-generate
  kind: dependency
  title: the model's own code was written for transformers 4.49 or older
  signatures:
    - 'For(?:CausalLM|ConditionalGeneration)'' object has no attribute ''generate'''
  steps:
    - do: Run `pip install "transformers<4.50"`, or add `GenerationMixin` to the model class's bases. Later releases stopped giving `generate` to every model.
      final: true
      topic: transformers-version
  examples:
    match:
      - 'AttributeError: ''InternLM2ForCausalLM'' object has no attribute ''generate'''
    no_match:
      - 'AttributeError: ''DistributedDataParallel'' object has no attribute ''generate'''

- id: custom-model-reads-old-cache
  kind: dependency
  title: the model's own code was written for an older transformers
  signatures:
    - 'object has no attribute ''_extract_past_from_model_output'''
  steps:
    - do: Install the version under `transformers_version` in the model's `config.json`. The model's code calls a private method that transformers changed, and dropped in 4.49.
      final: true
      topic: transformers-version
  examples:
    match:
      - 'AttributeError: ''ChatGLMForConditionalGeneration'' object has no attribute ''_extract_past_from_model_output'''
    no_match:
      - 'AttributeError: ''ChatGLMForConditionalGeneration'' object has no attribute ''chat'''

- id: custom-model-for-transformers-4
  kind: dependency
  title: the model's own code was written for transformers 4
  signatures:
    - 'object has no attribute ''all_tied_weights_keys'''
  steps:
    - do: Run `pip install "transformers<5"`, or end the model's `__init__` with `self.post_init()`, which transformers 5 relies on.
      final: true
      topic: transformers-version
  examples:
    match:
      - 'AttributeError: ''ChatModel'' object has no attribute ''all_tied_weights_keys'''
    no_match:
      - 'AttributeError: ''ChatModel'' object has no attribute ''weights'''

- id: tied-weights-given-as-list
  kind: dependency
  title: the model's own code was written for transformers 4
  when: {frames: 'tied_weights?_keys'}
  signatures:
    - '''list'' object has no attribute ''keys'''
  steps:
    - do: Run `pip install "transformers<5"`, or make the model's `_tied_weights_keys` a dict from each tied weight to its source, as transformers 5 expects.
      final: true
      topic: transformers-version
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "transformers/modeling_utils.py", line 12, in get_expanded_tied_weights_keys
            names = tied_mapping.keys()
        AttributeError: 'list' object has no attribute 'keys'
    no_match:
      - 'AttributeError: ''list'' object has no attribute ''keys'''

- id: default-rope-removed
  kind: dependency
  title: the model's own code was written for transformers 4
  when: {code: ROPE_INIT_FUNCTIONS}
  signatures:
    - 'KeyError: ''default'''
  steps:
    - do: Run `pip install "transformers<5"`. In transformers 5, `ROPE_INIT_FUNCTIONS` has no `default` entry.
      final: true
      topic: transformers-version
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "modeling_chat.py", line 12, in __init__
            self.rope_init_fn = ROPE_INIT_FUNCTIONS[self.rope_type]
        KeyError: 'default'
    no_match:
      - 'KeyError: ''default'''

- id: attention-needs-position-embeddings
  kind: dependency
  title: the code calls decoder layers as transformers 4.47 did
  when: {code: '= position_embeddings'}
  signatures:
    - 'cannot unpack non-iterable NoneType object'
  steps:
    - do: Run `pip install "transformers<4.48"`, or pass `position_embeddings=model.model.rotary_emb(hidden_states, position_ids)` wherever a layer is called directly. From 4.48 a layer no longer computes them.
      final: true
      topic: transformers-version
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "transformers/models/llama/modeling_llama.py", line 12, in forward
            cos, sin = position_embeddings
        TypeError: cannot unpack non-iterable NoneType object
    no_match:
      - 'TypeError: cannot unpack non-iterable NoneType object'

- id: cache-given-as-tuple
  kind: dependency
  title: the code passes the key-value cache in its old form
  signatures:
    - '''(?:tuple|list)'' object has no attribute ''get_seq_length'''
  steps:
    - do: Pass `past_key_values` as a `DynamicCache`, or install the transformers that the project pins. Newer releases no longer take a tuple of tensors.
      final: true
  examples:
    match:
      - 'AttributeError: ''tuple'' object has no attribute ''get_seq_length'''
    no_match:
      - 'AttributeError: ''tuple'' object has no attribute ''shape'''

- id: parallel-styles-unset
  kind: dependency
  title: transformers 4.52 fails with PyTorch before 2.5
  when: {text: ALL_PARALLEL_STYLES}
  signatures:
    - 'argument of type ''NoneType'' is not iterable'
  steps:
    - do: Run `pip install "transformers==4.51.3"`, or upgrade to `"torch>=2.5"`.
      final: true
      topic: transformers-version
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "transformers/modeling_utils.py", line 12, in post_init
            if v not in ALL_PARALLEL_STYLES:
        TypeError: argument of type 'NoneType' is not iterable
    no_match:
      - 'TypeError: argument of type ''NoneType'' is not iterable'

- id: model-type-registered-twice
  kind: dependency
  title: the code registers a model type that transformers now has itself
  signatures:
    - '''(?:aimv2|llava)'' is already used by a Transformers config'
  steps:
    - do: Run `pip install "transformers<4.54"`, or upgrade vLLM to 0.10 or later. Both register `aimv2`.
      when: {message: aimv2}
      final: true
      topic: transformers-version
    - do: Run `pip install "transformers<4.36"`, or pass `exist_ok=True` to the project's `register` calls. From 4.36 transformers has its own `llava`.
      when: {message: "'llava'"}
      final: true
      topic: transformers-version
  examples:
    match:
      - 'ValueError: ''llava'' is already used by a Transformers config, pick another name.'
    no_match:
      - 'ValueError: The name ''llava'' is already used by a layer'

- id: features-from-newer-datasets
  kind: dependency
  title: the data was written by a newer datasets
  when: {frames: 'datasets/features'}
  signatures:
    - 'must be called with a dataclass type or instance'
  steps:
    - do: 'Run `pip install -U "datasets>=4"`. If the version must stay, delete this data set''s cache or make it again with your version: older ones cannot read the `List` feature.'
      final: true
      topic: datasets-version
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "datasets/features/features.py", line 12, in generate_from_dict
            names = {f.name for f in fields(class_type)}
        TypeError: must be called with a dataclass type or instance
    no_match:
      - 'TypeError: must be called with a dataclass type or instance'

- id: column-is-not-a-list
  kind: dependency
  title: datasets 4 returns a lazy column where the code expects a list
  when: {text: dataset, not_text: 'pyspark|sqlalchemy|astropy'}
  signatures:
    - 'must be tuple of Tensors, not Column'
    - '''Column'' object has no attribute'
  steps:
    - do: Wrap the column in `list(...)`, as in `list(dataset["name"])`, or run `pip install "datasets<4"`.
      final: true
      topic: replacement
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "train.py", line 12, in main
            times = torch.stack(dataset["timestamp"])
        TypeError: stack(): argument 'tensors' (position 1) must be tuple of Tensors, not Column
    no_match:
      - 'AttributeError: ''Column'' object has no attribute ''width'''
      - 'TypeError: stack(): argument ''tensors'' (position 1) must be tuple of Tensors, not Tensor'

- id: diffusers-needs-peft
  kind: dependency
  title: diffusers loads LoRA weights through peft
  signatures:
    - 'PEFT backend is required for'
  steps:
    - do: Run `pip install -U peft transformers`, and restart Python, since diffusers looks for them only on import.
      final: true
  examples:
    match:
      - 'ValueError: PEFT backend is required for this method.'
    no_match:
      - 'ValueError: A backend is required for this method.'

- id: trl-batch-samples-clash
  kind: dependency
  title: this TRL is too old for transformers 4.46
  when: {frames: get_batch_samples}
  signatures:
    - '''generator'' object has no attribute ''generate'''
  steps:
    - do: Upgrade to `"trl>=0.12"`, or run `pip install "transformers<4.46"`. Both define a `get_batch_samples`, with different meanings.
      final: true
      topic: trl-version
  examples:
    match:
      - |
        Traceback (most recent call last):
          File "trl/trainer/dpo_trainer.py", line 12, in get_batch_samples
            policy_output = model.generate(
        AttributeError: 'generator' object has no attribute 'generate'
    no_match:
      - 'AttributeError: ''generator'' object has no attribute ''generate'''

- id: lazy-import-hides-error
  kind: dependency
  title: transformers hides the real import error behind its own
  when: {not_text: 'direct cause of the following|During handling of the above'}
  signatures:
    - 'Could not import module ''\w{1,60}''\. Are this object''s requirements defined correctly'
  steps:
    - 'Run `python -c "import torchvision"`: most often torchvision does not match torch, and the two must be reinstalled together. If that works, the real error is higher in the traceback.'
  examples:
    match:
      - 'ModuleNotFoundError: Could not import module ''Trainer''. Are this object''s requirements defined correctly?'
    no_match:
      - 'ModuleNotFoundError: No module named ''transformers'''
