# What a sentence does in a conversation about a fault. Patterns see the sentence in lower case, with "n't"
# written out as " not". An English one starts at a word, and <name> stands for one of the parts.
# After a change, rebuild the weights as fitting.py describes.
parts:
  not: '(?:not|never|no longer|cannot|cant|dont|doesnt|didnt)'
  mend: '(?:fix(?:e[ds])?|solve[ds]?|resolve[ds]?|address(?:e[ds]))'
  fault: '(?:issue|problem|error|bug|question|situation|exception|trouble)'
  changing: '(?:add|remov|delet|chang|sett|us|(?:re|un)?install|(?:up|down|de)grad|updat|replac|reduc|decreas|increas|lower|switch|comment|putt|pass|mov|renam|convert|modifi?y?|disabl|enabl|revert|rebuild|specifi?y?|creat)'
  change: 'add|remove|delete|change|set|use|install|reinstall|uninstall|upgrade|downgrade|update|replace|reduce|decrease|increase|lower|switch|comment|uncomment|put|pass|move|rename|convert|modify|disable|enable|pull|download|run|call|rebuild|recompile|revert|edit|specify|create|resize|cast|wrap|export|ignore|pin'
cues:
  success:
    english:
      - '(?:it|that|this|everything|all|which|now|solution|fix|suggestion|code|training)(?:''s| is| has| have)?(?: \w+ly| now| also| all| indeed| did| does| seems? to(?: be)?)? (?:work(?:s|ed|ing)?|<mend>|help(?:ed|s)\b(?! you))\b'
      - '(?:works?|worked|working|runs?|running|trains?|training|goes) (?:now|fine|well|great|perfectly|properly|for me|like a charm|smoothly|successfully|normally|correctly|as expected|without)'
      - 'worked\b|^works\b'
      - '<fault>s? (?:is |was |has |have |are |got |seems )?(?:been |now |all |to be )?(?:<mend>|gone|disappear|went away|goes away)'
      - '<mend> (?:it|this|that|my|the|by)\b|^(?:solved|resolved)|d(?:id|o|oes) the trick'
      - 'figured (?:it |this )?out|you(?: are|''re| were) (?:\w+ly )?right'
      - '(?:was|is) (?:indeed )?the (?:problem|issue)|got it (?:to )?(?:work|run)'
      - 'saved? (?:me|my)|(?:can|able to) (?:now )?(?:run|train)\b.{0,30}(?:now|success)'
      - 'now i can|(?:and|now) it(?:''s| is) (?:ok|fine|good)|so far so good|looks good now'
      - '(?:really|indeed) the <fault>|made the trick|(?:that|this) was it|helped|it(?:''s| is) useful'
    chinese:
      - '解决了|已解决|已经解决|可以了|就好了|好了|(?<![没不有未])成功|跑通|能跑'
      - '可以(?:正常|跑|运行|训练)|正常了|没问题了|搞定|有效|有用|确实|就行了|ok了'
  failure:
    english:
      - 'still\b(?! (?:work|use|be|need))'
      - '<not> (?:\w+ ){0,2}(?:work|help|solve|fix|resolve)|no (?:luck|effect|use|avail)'
      - 'useless|persists?|(?:but|however)\b.{0,50}(?:same (?:\w+ )?<fault>|fail)'
      - '<fault> (?:remains|again)'
      - '(?:have|''ve|had) already (?:tried|use|set|done|install)|already tried'
      - 'same (?:\w+ )?as before|nothing change|even (?:after|with|when)'
      - '(?:got|get|gives?) the same|not really'
    chinese:
      - '还是(?:不|会|报|有|一样|出|存在|没|这)|依然|依旧|仍然|不行|没用|没有?解决'
      - '未解决|没有效果|无法解决|并没有|也是这个'
  same:
    english:
      - '(?:same|similar) (?:\w+ )?<fault>|same here|me too'
      - '(?:also|too) (?:have|had|get|got|meet|met|fac|encounter|see)'
      - '(?:meet|met|facing|getting|having|encounter(?:ed)?) th(?:is|e) <fault>'
      - 'any (?:updates?|solutions?|ideas?|progress|news)'
      - '(?:have|did|do|could|has) (?:you|u|anyone) (?:\w+ )?(?:<mend>|figure|find)'
      - 'how (?:to|did you|do you|can i) (?:solve|fix)'
    chinese:
      - '同样|一样的|相同的|我也|同问|解决了[吗么嘛没]|[怎如][么何]解决'
  thanks:
    english:
      - 'thank|thx|appreciate|awesome|great\b|cool\b'
    chinese:
      - '谢|感激'
  advice:
    english:
      - '(?:^|please )(?:check|place|verify|follow|make|keep)\b|have you tried|why not'
      - '(?:^|(?<=[,:;] )|(?:please|just|so|then|to fix this|simply) )(?:try|<change>|make sure|ensure|do not|don''t use)\b(?! (?:me|us)\b)'
      - '(?:you|u) (?:\w+ )?(?:can|could|should|need|must|have to|may|might|''ll need|will need)\b(?! (?:provide|share|post|close|reopen))'
      - '(?:can|could) you (?:please )?try|try (?:to|\w+ing|with)|recommend|suggest\b'
      - 'should (?:be|work|fix|solve|do)|needs? to|instead|make sure'
    chinese:
      - '^(?:将|把|用|去掉|加)|去掉|加[到入]'
      - '建议|试试|试一?下|尝试|可以|请(?:使用|用|先|将|把|确|检查)|需要|改[成为用]'
      - '换[成为用]|设置?[成为]|升级|降[低到级]|[调减改][低小]|删[除掉]|注释|切换'
      - '检查|确[保定认]'
  change:
    english:
      - '(?:<change>)\b|<changing>(?:ed|ing)\b'
    chinese:
      - '改|换|设置|升级|降|调[低小大]|减[小少]|删|注释|安装|添加|加上|更新|新建|使用'
  own fix:
    english:
      - 'for (?:anyone|those|others)|in my case|my <fault> was|i (?:missed|made a mistake)|can be avoided'
      - '(?:<mend>|work(?:s|ed)?|around)\b(?: \w+){0,4} (?:by|after|with|when|once|using)\b'
      - '(?:^|by |after )<changing>ing|the trick'
      - '(?:i|we)(?:''ve| have| had)?(?: \w+ly| just)? (?:<changing>ed|set|put|had to|needed to|forgot|ended up)\b'
      - '(?:solution|fix|workaround|trick|answer) (?:\w+ ){0,3}(?:is|was)\b|work ?around'
      - 'my (?:bad|mistake|fault)|turn(?:s|ed) out'
      - '(?:found|find|figured out) (?:the|a|my|out) ?(?:reason|problem|cause|solution|issue|bug|mistake|that)'
      - 'i (?:\w+ly )?(?:found|realized|noticed|solved|fixed)'
    chinese:
      - '我忘了|之后没问题'
      - '解决(?:办法|方法|方案)[是：:]|我(?:把|将|用|改|换)|之?后就'
      - '就(?:可以|好|行|能)|即可|发现是|原来是|找到(?:原因|问题)'
  # A claim to have solved it, with the means in the same sentence.
  solved by:
    english:
      - '(?:fixed|solved|resolved|(?:i|we) (?:\w+ ){0,3}(?:fix|solve|resolve))(?: \w+){0,3},? (?:by|with|using|after|via|through|according|following|thanks to)\b'
      - '(?:solved|fixed|resolved) (?:it|this|that|(?:the|my) <fault>) for me|did the trick'
    chinese:
      - '解决(?:办法|方法|方案)[是：:]|[后就](?:问题)?解决了'
  cause:
    english:
      - 'assumes|expects|means|renamed|deprecated|to do with|(?:a|known) bug|older version|mismatch'
      - 'because|caused by|due to'
      - '(?:reason|cause|<fault>) (?:\w+ ){0,2}(?:is|was|comes|lies|means|indicates|happens|occurs) (?:that|in|from|with|when|if|the|a|your|not about)\b'
      - '(?:looks|seems|sounds|appears) (?:like|that|to be|you)'
      - 'you(?: are|''re) (?:using|running|trying)|<not> (?:\w+ )?(?:support|compatible)'
      - 'incompatib|only (?:support|work)|requires?\b|typo|must be'
      - 'too (?:large|big|small|old)'
    chinese:
      - '不一致|不匹配|太[大小]|冲突'
      - '因为|原因|导致|由于|应该是|可能是|不支持|不兼容|看起来|问题[是出在]|的问题'
  shipped:
    english:
      - '(?:fixed|resolved|solved|addressed|patched|corrected|closed) (?:\w+ ){0,2}(?:in|by|with|on|via) (?:the )?(?:#|pr\b|commit|master|main|latest|v?\d|`|\[|http|[0-9a-f]{7})'
      - '(?:should|will) (?:\w+ )?(?:be|have) (?:\w+ )?(?:fixed|resolved|solved)'
      - '(?:i|we)(?:''ve| have)?(?: just| already)? (?:fixed|pushed|merged|released|updated)'
      - '(?:been|now|already|just) (?:fixed|merged|updated)|^fixed'
      - '(?:pushed|merged|made|submitted) (?:a|the) (?:fix|commit|patch|pr)|hotfix'
      - '(?:latest|newest|new) (?:commit|code|release|master)|from master|git pull'
      - 'should (?:fix|resolve|solve)'
    chinese:
      - '已经?(?:修复|修正|更新|修改)|修复了|最新的?(?:代码|版)'
  pointer:
    english:
      - 'see\b(?! (?:if|what|the same|how|any))|refer|duplicate of'
      - '(?:look at|check(?: out)?|follow|read) (?:th|#|\[|http)|according to|solution in'
    chinese:
      - '参考|参见|详见|看看|看一?下'
  request:
    english:
      - '(?:can|could|would) (?:you|u) (?:please |also |pls )?(?:provide|share|post|show|send|give|tell|paste|upload|attach|recommend|explain|elaborate|confirm)'
      - 'please (?:provide|share|post|show|send|give|paste|attach|help)'
      - '(?:what|which) (?:\w+ ){0,2}(?:version|command|os|gpu)|more (?:details|info)'
      - 'reproducible'
    chinese:
      - '提供|[贴帖发]一?下|请问|截图|求助|请教'
  doubt:
    english:
      - '<not> (?:\w+ ){0,2}(?:sure|know|reproduce|replicate|encounter|met|meet|seen|familiar|tested)'
      - 'no idea|unable to reproduce|google it|weird|strange'
    chinese:
      - '不清楚|不知道|没有?(?:复现|遇到)|不确定'
  promise:
    english:
      - '(?:i|we)(?:''ll| will| am going to) (?:\w+ )?(?:try|look|check|test|take|investigate|give|fix|update|let)'
      - 'let me (?:try|look|check|see)|look(?:ing)? into|working on|will (?:try|fix)'
    chinese:
      - '我(?:去|再|先)?(?:试|看看|检查)|稍后'
  credit:
    english:
      - 'as (?:you|@\S+) (?:suggest|said|mention|recommend)'
      - 'your (?:solution|suggestion|advice|answer|fix|method)'
    chinese:
      - '按照?[你您]|[你您]的(?:方法|建议)'
  hedge:
    english:
      - 'maybe|perhaps|might|may\b|probably|possibl|guess|i think'
    chinese:
      - '可能|也许|似乎|估计'
  closing:
    english:
      - 'closing|close (?:this|the|it)|re-?open|inactivity'
    chinese:
      - '关闭'
  # Bots, and the texts that maintainers paste under every issue.
  canned:
    english:
      - 'automatically (?:marked|closed|locked)|(?:is|as) stale'
      - 'thank you for your (?:interest in|contribution!)|this is an automated'
      - 'minimum (?:viable|reproducible)|issue was moved'
    chinese:
      - '自动(?:回复|关闭)|我们已经收到了您的问题'
