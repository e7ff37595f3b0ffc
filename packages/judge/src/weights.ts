// Written by `npm run fit`. Do not edit it.

/** One feature a line, with hundredths of log-odds: name|wording|evidence|decision|bug|convention|gotcha. */
export const WEIGHTS: string = `
30% of the rest of its lesson names what is gone||-5
30% of the rest of its memory names what is gone||7
30% of the rest of its note names what is gone||7
30% of the rest of its section names what is gone||-8
50% of the rest of its lesson names what is gone||-15
50% of the rest of its memory names what is gone||-33
50% of the rest of its note names what is gone||-14
50% of the rest of its section names what is gone||-9
a later statement on its subject tells of a change||-6
a likelier statement has 25% of its words||-8
a likelier statement has 35% of its words||-29
a likelier statement has 45% of its words||-12
a likelier statement has 55% of its words||-17
a likelier statement has 70% of its words||3
a paragraph of a context file has 25% of its words||8
a paragraph of a context file has 35% of its words||-17
a paragraph of a context file has 45% of its words||-11
a paragraph of a context file has 55% of its words||-35
a paragraph of a context file has 70% of its words||-40
a sentence of a context file has 25% of its words||-8
a sentence of a context file has 35% of its words||-14
a sentence of a context file has 45% of its words||-4
a sentence of a context file has 55% of its words||-37
a sentence of a context file has 70% of its words||-30
arranges work in a summary|-101
asks|-38
calls something deliberate|54||83|-9|-40|-41
context files have 100% of its code spans||-16
context files have 30% of its code spans||-12
context files have 30% of the rest of its lesson||-17
context files have 30% of the rest of its memory||-36
context files have 30% of the rest of its note||26
context files have 30% of the rest of its section||-8
context files have 40% of the rest of its lesson||-25
context files have 40% of the rest of its memory||-20
context files have 40% of the rest of its note||18
context files have 40% of the rest of its section||-32
context files have 50% of the rest of its lesson||-47
context files have 50% of the rest of its note||-6
context files have 50% of the rest of its section||-41
context files have 60% of its code spans||-50
context files hold 0.5 KB or more||12
context files hold 15 KB or more||34
context files hold 5 KB or more||-13
ends as a sentence|-9||19|-19
follows 2 or more likelier ones in its section||12
follows 4 or more likelier ones in its section||8
gives an instruction|12||-19|-19|-15|21
goes on to routine|3||-3||4
goes on to routine in a summary|-108
has 1 code spans or more|58||-18|39|-21|29
has 1 or more rare words that the repository lacks||-2
has 100 or more others in its memory||-5
has 100 or more others in its note||-12
has 12 words or more|15||2|6|18|-9
has 18 words or more|-3||21|26|-10|-14
has 2 code spans or more|18||-16||-4|12
has 2 or more rare words that the repository lacks||39
has 26 words or more|-17||-10|6|19|-12
has 3 or more others in its lesson||36
has 3 or more others in its memory||13
has 3 or more others in its note||12
has 3 or more others in its section||-26
has 3 words or more|14||10|6|-38|18
has 4 code spans or more|-6||-5|19|-10|2
has 40 or more others in its memory||-24
has 40 or more others in its note||10
has 40 or more others in its section||-14
has 40 words or more|-25||9||21|-26
has 400 characters or more|-36|||3|-3|4
has 5 words or more|22||15|11|-12|-6
has 600 characters or more|-19
has 7 code spans or more|5||-3||-8|15
has 8 or more others in its memory||25
has 8 or more others in its note||4
has 8 or more others in its section||-11
has 8 words or more|26||-14|21|-3|-3
has a dash clause|3||-29|-33|-26|49
has a date|-5|||-4||6
has a label|34||-12|20|-18|2
has a label in a summary|124||-18|20|14|-56
has a label of kind aside|-16
has a label of kind aside in a summary|-24
has a label of kind bug|14||-26|63|-22|-8
has a label of kind bug in a summary|30||-18|68|-7|-44
has a label of kind convention|19||-32||63|-29
has a label of kind decision|30||63|-9|-21|-44
has a label of kind decision in a summary|70||41|-11|21|-21
has a label of kind gotcha|36||-32|-10|-44|76
has a label of kind other|-21||8|-25|4|9
has a label of kind problem|||7|5||-9
has a label of kind resources|12
has a label of kind status|18||7|-5|-16|16
has a label of kind todo|-16
has a label that calls something deliberate|37||34||-14|-19
has a label that is about one machine|-31
has a label that is about the assistant or its user|||-6|17|12|-16
has a label that is not settled|-16
has a label that is tied to the day's schedule|7||16|-8|-11
has a label that lists things|-16
has a label that names a failure|53||13|41|-73|16
has a label that names a remedy|50||-27|50|-12|-13
has a label that rejects an alternative|29||38|-8|-22|-13
has a label that reports that a check passed|-21
has a label that says how something behaves|49||29|-6|3|-23
has a label that sets a limit or an order|29||-9|5|12|-3
has a label that states a cause|38||7|-10|2|-9
has a label that states a standing rule|47||-6|-9||6
has a label with "[code]"|-31||-16|-5||17
has a label with "a"|5
has a label with "access"|-8
has a label with "action"|18
has a label with "activ"|-9
has a label with "ad"|-2
has a label with "after"|7
has a label with "ai"|15
has a label with "and"|-5
has a label with "api"|13||-5|-3||6
has a label with "app"|9
has a label with "appli"|18||-12|-4|-5|15
has a label with "approach"|3
has a label with "ar"|8||-7|15||-6
has a label with "architectur"|-3
has a label with "as"|15
has a label with "at"|-8
has a label with "auth"|3
has a label with "authent"|9
has a label with "auto"|-6
has a label with "backend"|-3
has a label with "base"|5
has a label with "batch"|-8
has a label with "be"|4
has a label with "befor"|11
has a label with "block"|-4
has a label with "bug"|5||-15||-8|20
has a label with "build"|23
has a label with "button"|6
has a label with "by"|7
has a label with "c"|2
has a label with "cach"|-7
has a label with "call"|-10
has a label with "card"|-14
has a label with "chain"|5
has a label with "chang"|-3
has a label with "check"|21
has a label with "ci"|14
has a label with "class"|16
has a label with "claud"|3
has a label with "cli"|-6
has a label with "client"|8
has a label with "code"|8
has a label with "color"|-5
has a label with "commit"|38
has a label with "complet"|-10
has a label with "config"|-14
has a label with "confirm"|-11
has a label with "connect"|-5
has a label with "consist"|13
has a label with "constant"|-3
has a label with "content"|7
has a label with "context"|5
has a label with "control"|9
has a label with "convent"|3
has a label with "core"|-8
has a label with "count"|2
has a label with "coverag"|-2
has a label with "creat"|-3
has a label with "critic"|26||||-12|13
has a label with "cross"|-7
has a label with "css"|-7
has a label with "current"|-4
has a label with "custom"|2
has a label with "d"|21
has a label with "dashboard"|-5
has a label with "data"|4
has a label with "databas"|3
has a label with "db"|4
has a label with "decis"|25||30|-4|-8|-24
has a label with "default"|8
has a label with "depend"|13
has a label with "design"|-8
has a label with "dev"|3
has a label with "do"|4
has a label with "doc"|10
has a label with "domain"|-8
has a label with "e"|9
has a label with "edit"|4
has a label with "end"|-4
has a label with "endpoint"|-4
has a label with "env"|8
has a label with "error"|10
has a label with "event"|12
has a label with "exampl"|-4
has a label with "except"|6
has a label with "execut"|-5
has a label with "export"|4
has a label with "failur"|-3
has a label with "fallback"|-9
has a label with "feedback"|-5
has a label with "field"|5
has a label with "file"|-23
has a label with "filter"|-3
has a label with "final"|-3
has a label with "first"|3
has a label with "fix"|26||-6|29|-5|-10
has a label with "font"|-3
has a label with "for"|34||3|-4|5|-6
has a label with "format"|13
has a label with "framework"|-6
has a label with "from"|6
has a label with "frontend"|-15
has a label with "full"|-7
has a label with "function"|5
has a label with "github"|-7
has a label with "global"|12
has a label with "go"|21
has a label with "goal"|-10
has a label with "gotcha"|6
has a label with "grace"|2
has a label with "guard"|10
has a label with "handler"|-6
has a label with "helper"|11
has a label with "histori"|-17
has a label with "hook"|11
has a label with "how"|13||-4|-4|-6|8
has a label with "id"|-9
has a label with "imag"|3
has a label with "implement"|24
has a label with "import"|14
has a label with "in"|38
has a label with "index"|-10
has a label with "initi"|-4
has a label with "input"|8
has a label with "integr"|9
has a label with "interact"|-3
has a label with "is"|12||14||-9
has a label with "issu"|-14
has a label with "languag"|-4
has a label with "layout"|-9
has a label with "lesson"|-3
has a label with "level"|3
has a label with "librari"|2
has a label with "limit"|6
has a label with "lint"|-2
has a label with "live"|-8
has a label with "local"|-8
has a label with "logic"|-6
has a label with "machin"|-9
has a label with "manag"|15
has a label with "manual"|-6
has a label with "map"|7
has a label with "memori"|-14
has a label with "messag"|26
has a label with "method"|4
has a label with "miss"|8
has a label with "mobil"|-3
has a label with "mock"|6
has a label with "mode"|-4
has a label with "model"|-3
has a label with "modul"|-12
has a label with "multi"|3
has a label with "must"|18
has a label with "name"|8
has a label with "need"|-5
has a label with "new"|-4
has a label with "next"|-28
has a label with "no"|18||-3||-22|22
has a label with "node"|9
has a label with "non"|-2
has a label with "not"|6||8||-6
has a label with "note"|-3
has a label with "of"|6
has a label with "on"|-3
has a label with "onli"|16
has a label with "open"|-4
has a label with "option"|27
has a label with "order"|15
has a label with "output"|5
has a label with "overview"|-6
has a label with "page"|-3
has a label with "pars"|-2
has a label with "path"|12||-3|-3|-12|19
has a label with "pattern"|13|||8|4|-7
has a label with "per"|-8
has a label with "persist"|-3
has a label with "phase"|-4
has a label with "plan"|-8
has a label with "platform"|-3
has a label with "point"|5
has a label with "post"|-6
has a label with "prefer"|4
has a label with "prevent"|19
has a label with "primari"|-9
has a label with "progress"|-6
has a label with "project"|-15
has a label with "protocol"|6
has a label with "public"|3
has a label with "purpos"|-4
has a label with "python"|-11
has a label with "queri"|-6
has a label with "rate"|7
has a label with "read"|4
has a label with "real"|-13
has a label with "refer"|-3
has a label with "releas"|3
has a label with "remov"|11
has a label with "repo"|-5
has a label with "requir"|16
has a label with "resolut"|13
has a label with "resorc"|-6
has a label with "respons"|-2
has a label with "result"|-3
has a label with "retri"|-5
has a label with "root"|3
has a label with "rout"|-2
has a label with "rule"|-8||-11|-6|14|2
has a label with "run"|34
has a label with "runtim"|13
has a label with "schema"|-11
has a label with "scope"|-8
has a label with "script"|8
has a label with "section"|-9
has a label with "secur"|-6
has a label with "separ"|12
has a label with "server"|22
has a label with "servic"|-8
has a label with "set"|-8
has a label with "share"|-4
has a label with "side"|-3
has a label with "singl"|8
has a label with "size"|-5
has a label with "solut"|-7
has a label with "sourc"|3
has a label with "stage"|-5
has a label with "standard"|10
has a label with "start"|-2
has a label with "state"|-3
has a label with "statu"|-9
has a label with "step"|15
has a label with "structur"|-3
has a label with "suit"|-6
has a label with "support"|-4
has a label with "sync"|-8
has a label with "system"|-5
has a label with "tabl"|10
has a label with "target"|-7
has a label with "task"|-22
has a label with "test"|3||-14|5|12|-6
has a label with "text"|-14
has a label with "the"|20||||4|-3
has a label with "theme"|7
has a label with "thi"|-15
has a label with "thread"|5
has a label with "time"|-9
has a label with "to"|3||-9|-4|-6|12
has a label with "token"|-8
has a label with "tool"|8
has a label with "type"|4
has a label with "ui"|4
has a label with "unit"|7
has a label with "up"|-9
has a label with "updat"|-6
has a label with "url"|5
has a label with "us"|18||6||-2|-4
has a label with "usag"|-11
has a label with "user"|-21
has a label with "v"|-2
has a label with "valid"|-17
has a label with "valu"|-4
has a label with "variabl"|-3
has a label with "verif"|-6
has a label with "version"|11
has a label with "visual"|-10
has a label with "when"|-3
has a label with "why"|8
has a label with "wire"|-2
has a label with "with"|16
has a label with "work"|-5
has a label with "workflow"|6
has a label with "write"|15
has a label with "wrong"|-3
has a likelier one under the same lead-in||4
has a number|-9||9|4|-7|-3
has a quotation|-5||-32||15|11
has a semicolon|9||14|-51|2|5
has a web address|-50
has an arrow|6||46|-6|-22|-16
has brackets|15||23|-23|-16|5
has code that no context file has||-8
has several numbers|-5||-13|23|5|-10
has the shape cause-and-fix|43||10||3|-15
has the shape description|8||-38|-4|5|21
has the shape excerpt|55||-20|36|-22|20
has the shape opening|59||-20|31|-11|12
has the shape row|-8||-28|-7|35|-12
has the shape with-code|31||13|-2|-17|7
has the shape with-list|-25||-7|-17||17
has the shape with-reason|-3|||-16|-8|18
holds private data in a summary|-157
is a bullet in a summary|-57||31|28|-42|-146
is a line of an index|19||-44|-20|5|34
is a nested item|-69||-24||33|-14
is a paragraph|-79||3|-48||-5
is a statement|-134|-105|-86|-244|-74|-70
is about a trivial change|5||-24|-18|15|13
is about a trivial change in a summary|-108||-118|-41|114|17
is about one machine|-44||-4|-4|10|-2
is about paperwork|-17||-18|-12|37|-15
is about paperwork in a summary|-206||16|-18|31|-38
is about the assistant or its user|-22||42|-11|21|-56
is about the assistant or its user in a summary|-43
is alone in its lesson||-26
is alone in its section||7
is an item|-86||-33|-38|57|-18
is echoed 1 or more times||33
is echoed 3 or more times||-5
is far under a heading with "and"|-36
is far under a heading with "api"|28
is far under a heading with "architectur"|17
is far under a heading with "code"|-25
is far under a heading with "common"|-28
is far under a heading with "complet"|-15
is far under a heading with "configur"|-4
is far under a heading with "consider"|-3
is far under a heading with "current"|-6
is far under a heading with "decis"|62||15|-5|9|-22
is far under a heading with "deploy"|16
is far under a heading with "design"|4
is far under a heading with "develop"|22
is far under a heading with "fix"|-13||13|24|-6|-41
is far under a heading with "implement"|-32
is far under a heading with "integr"|22
is far under a heading with "kei"|24||25|9|-24|-10
is far under a heading with "known"|-5
is far under a heading with "pattern"|-16||-19|-5|14|2
is far under a heading with "perform"|-25
is far under a heading with "pipelin"|9
is far under a heading with "session"|-12||10|22|-16|-17
is far under a heading with "technic"|-23
is far under a heading with "test"|5
is far under a heading with "what"|-45
is far under a heading with "workflow"|49
is in a file with "activecontext"|-27||29|7|-17|-14
is in a file with "and"|-23||-10|-8|24|-15
is in a file with "api"|||-18|-3|3|18
is in a file with "architectur"|6||35|-10|36|-63
is in a file with "code"|10|||-3|5|-4
is in a file with "command"|17
is in a file with "complet"|21||4|9|18|-23
is in a file with "context"|-24
is in a file with "convent"|55||-26|-9|82|-68
is in a file with "core"|3
is in a file with "decis"|-12||26||-15|-8
is in a file with "e"|18||4|2|-6|5
is in a file with "feedback"|22||-21|-17|31|-16
is in a file with "file"|11
is in a file with "for"|-4||-16|-3|23|-10
is in a file with "gotcha"|62||-35|-8|-30|63
is in a file with "in"|-26
is in a file with "learn"|16||12|-17|-28|31
is in a file with "lesson"|32||-25|-11|16|24
is in a file with "log"|-17||9|-5|-5|4
is in a file with "memori"|-22||-15|7|11|-4
is in a file with "no"|22||-23|-4|16|4
is in a file with "note"|45||42|-16|-40
is in a file with "overview"|-46
is in a file with "pattern"|27||-20|8|33|-24
is in a file with "progress"|-21||10|-5|-2|-5
is in a file with "project"|10||27|-4|-25|3
is in a file with "refer"|-17||-22|-5|-21|41
is in a file with "session"|-29||48|17|-38|-16
is in a file with "stack"|-8
is in a file with "state"|-30
is in a file with "statu"|-14
is in a file with "style"|||-8|-5|35|-30
is in a file with "suggest"|33
is in a file with "systempattern"|||13|-9|4|-13
is in a file with "task"|31||5|-3|12|-15
is in a file with "test"|-5||-30|-11|31|-13
is in a file with "us"|-8||-23|-3|27|-9
is in a file with "workflow"|18
is in a note that is dated-entry|-14||-10|63|-25
is in a note that is described|-19||-14|-35|39|-10
is in a note that is feedback|39||-57|-23|13|16
is in a note that is index|22||-32|14|24|-9
is in a note that is reference|55||-23|-23|29|-5
is in agent-note|-4||-29|-69|16|11
is in another language|30||-28|-19|27|4
is in another language among decisions in a summary|120
is in decision-record|-66||10|-32|34|-55
is not settled|-20||-25|-3|-18|38
is not settled in a summary|-148
is tied to the day's schedule|-21||11|-6||-4
is tied to the day's schedule in a summary|-214||28||-24|-14
is under a heading of kind bug|49||10|44|-31|-15
is under a heading of kind convention|19||-41|-48|98|-58
is under a heading of kind decision|22||50|-27|18|-54
is under a heading of kind discussion in a summary|23||78|-135|71|-183
is under a heading of kind gotcha|65||-59|-48|-56|96
is under a heading of kind other|-12||-17|-5|15
is under a heading of kind overview|6||51|-14|-20|-15
is under a heading of kind problem|-40
is under a heading of kind status|-96||4|-4||5
is under a heading of kind tasks in a summary|12||-37|145|-115|32
is under a heading with "[code]"|5||-17|9|-21|12
is under a heading with "a"|7||-19|4|-17|30
is under a heading with "access"|7
is under a heading with "action"|-13
is under a heading with "activ"|15
is under a heading with "ad"|8
is under a heading with "add"|-8
is under a heading with "after"|24
is under a heading with "agent"|-11
is under a heading with "ai"|17
is under a heading with "all"|15
is under a heading with "analysi"|-7
is under a heading with "and"|-21||-14||-11|22
is under a heading with "api"|-3||-19|-4||20
is under a heading with "appli"|5
is under a heading with "applic"|-5
is under a heading with "approach"|14
is under a heading with "ar"|11||-9|-3|3|6
is under a heading with "architectur"|31|||8|3|-10
is under a heading with "auth"|-17
is under a heading with "backend"|14
is under a heading with "base"|26
is under a heading with "be"|16||7||3|-10
is under a heading with "befor"|2
is under a heading with "behavior"|-9
is under a heading with "best"|5
is under a heading with "branch"|15
is under a heading with "browser"|-7
is under a heading with "bug"|-10||-27|34|11|-28
is under a heading with "build"|||-8||-2|10
is under a heading with "built"|-28
is under a heading with "but"|-2
is under a heading with "by"|47||-4||18|-16
is under a heading with "cach"|3
is under a heading with "caus"|-9
is under a heading with "chang"|-14||-3|8|10|-12
is under a heading with "check"|13||-13|12|-12|9
is under a heading with "ci"|-9
is under a heading with "claud"|-4
is under a heading with "cleanup"|-7
is under a heading with "code"|-22
is under a heading with "commit"|-15
is under a heading with "complet"|-18||34||10|-38
is under a heading with "compon"|-13
is under a heading with "config"|-5
is under a heading with "configur"|-20
is under a heading with "confirm"|-10
is under a heading with "consequ"|-49
is under a heading with "consid"|-24
is under a heading with "consider"|25
is under a heading with "constraint"|31
is under a heading with "content"|8
is under a heading with "context"|-4
is under a heading with "control"|-22
is under a heading with "convent"|25|||-4|32|-34
is under a heading with "core"|-31
is under a heading with "coverag"|-25
is under a heading with "creat"|-18
is under a heading with "critic"|24||4|-4|-12|10
is under a heading with "css"|-14
is under a heading with "current"|9
is under a heading with "custom"|-3
is under a heading with "dashboard"|-19
is under a heading with "data"|-6
is under a heading with "databas"|-14
is under a heading with "decis"|42||40|-14|-9|-26
is under a heading with "default"|-6
is under a heading with "depend"|-2
is under a heading with "deploy"|-5
is under a heading with "detail"|-31
is under a heading with "detect"|-16
is under a heading with "direct"|6
is under a heading with "discoveri"|5
is under a heading with "do"|-30
is under a heading with "document"|-9
is under a heading with "don't"|7
is under a heading with "done"|-31
is under a heading with "duplic"|-8
is under a heading with "enhanc"|-10
is under a heading with "entri"|-5
is under a heading with "environ"|29||-10|-3|-8|16
is under a heading with "error"|-9
is under a heading with "event"|12
is under a heading with "everi"|19
is under a heading with "export"|-8
is under a heading with "fail"|10
is under a heading with "failur"|6
is under a heading with "featur"|-17
is under a heading with "feedback"|33
is under a heading with "field"|-3
is under a heading with "file"|-56
is under a heading with "final"|-31
is under a heading with "first"|-8
is under a heading with "fix"|22||-5|47|-7|-21
is under a heading with "flow"|-10
is under a heading with "focu"|-8
is under a heading with "for"|43||-16|36|-5|-6
is under a heading with "format"|19
is under a heading with "from"|-6||4|-5|6|-3
is under a heading with "full"|-24
is under a heading with "function"|-24
is under a heading with "futur"|-17
is under a heading with "gener"|13
is under a heading with "git"|-15
is under a heading with "github"|-16
is under a heading with "goal"|10
is under a heading with "gotcha"|23||-19|-14|-36|45
is under a heading with "handl"|17
is under a heading with "hook"|-12
is under a heading with "how"|-8
is under a heading with "id"|23|||13|-7|-12
is under a heading with "imag"|8
is under a heading with "implement"|-38||20|-8|18|-30
is under a heading with "import"|19||8|11|-17
is under a heading with "improv"|-9
is under a heading with "in"|32||7|-13|-13|20
is under a heading with "index"|17
is under a heading with "infrastructur"|19
is under a heading with "input"|-4
is under a heading with "insight"|12
is under a heading with "integr"|-22
is under a heading with "is"|18||16|-13|-10
is under a heading with "issu"|17||-7|-6|-6|14
is under a heading with "it"|-26
is under a heading with "js"|-7
is under a heading with "json"|9
is under a heading with "kei"|5||-14|9|-20|32
is under a heading with "known"|23||-14|-8|4|14
is under a heading with "layer"|-5
is under a heading with "layout"|8
is under a heading with "learn"|63||-16||-16|32
is under a heading with "lesson"|46|||-3|-15|18
is under a heading with "level"|-16
is under a heading with "limit"|15
is under a heading with "lint"|43
is under a heading with "live"|-16
is under a heading with "load"|8
is under a heading with "local"|-13
is under a heading with "locat"|-29
is under a heading with "log"|-14
is under a heading with "logic"|-3
is under a heading with "loop"|-9
is under a heading with "main"|6
is under a heading with "manual"|4
is under a heading with "map"|-11
is under a heading with "match"|6
is under a heading with "memori"|12
is under a heading with "messag"|2
is under a heading with "metric"|-11
is under a heading with "migrat"|4||24|-4||-17
is under a heading with "miss"|-20
is under a heading with "mock"|6
is under a heading with "mode"|13
is under a heading with "model"|-2
is under a heading with "modul"|5
is under a heading with "multi"|3
is under a heading with "must"|5||17|-5|3|-16
is under a heading with "name"|-9
is under a heading with "navig"|20
is under a heading with "need"|4
is under a heading with "next"|-17
is under a heading with "not"|15||25|-5|-31|-3
is under a heading with "note"|5||5|9|-12|4
is under a heading with "of"|16||-9|-5||15
is under a heading with "on"|-11||-16|-2|15|2
is under a heading with "onli"|13||11|-5|-10|2
is under a heading with "optim"|5
is under a heading with "option"|-66
is under a heading with "order"|37
is under a heading with "organ"|19
is under a heading with "outcom"|60
is under a heading with "output"|-8
is under a heading with "overview"|7
is under a heading with "own"|6
is under a heading with "packag"|-3
is under a heading with "page"|24
is under a heading with "path"|20||-2|-7|-12|22
is under a heading with "pattern"|5||5|-14|-4|9
is under a heading with "per"|22
is under a heading with "perform"|-15
is under a heading with "permiss"|15
is under a heading with "phase"|-41||56|-8|-32|-12
is under a heading with "pipelin"|32
is under a heading with "plan"|-12
is under a heading with "point"|-3
is under a heading with "pool"|-19
is under a heading with "post"|4
is under a heading with "practic"|4
is under a heading with "prioriti"|-44
is under a heading with "problem"|-12
is under a heading with "process"|13
is under a heading with "product"|-16
is under a heading with "project"|-28
is under a heading with "purpos"|-18
is under a heading with "python"|16
is under a heading with "queri"|6
is under a heading with "read"|18
is under a heading with "real"|-2
is under a heading with "recent"|-30
is under a heading with "recommend"|-10
is under a heading with "refactor"|9
is under a heading with "requir"|22||15|-3|-11
is under a heading with "resorc"|-3
is under a heading with "respons"|-21
is under a heading with "result"|-22
is under a heading with "root"|-9||24|-6|-4|-11
is under a heading with "rout"|37
is under a heading with "rule"|27||||4|-5
is under a heading with "run"|5
is under a heading with "schema"|35
is under a heading with "script"|-16
is under a heading with "secur"|7
is under a heading with "select"|39
is under a heading with "separ"|21
is under a heading with "server"|4
is under a heading with "servic"|-15
is under a heading with "session"|-5
is under a heading with "setup"|21
is under a heading with "singl"|9
is under a heading with "sourc"|7
is under a heading with "specif"|6
is under a heading with "split"|3
is under a heading with "state"|2||8|-3|-18|9
is under a heading with "statu"|-13
is under a heading with "step"|8
is under a heading with "still"|3
is under a heading with "structur"|-3
is under a heading with "style"|-4
is under a heading with "summari"|-32
is under a heading with "system"|-8|||-2|23|-21
is under a heading with "tabl"|20
is under a heading with "tag"|-2
is under a heading with "task"|-46
is under a heading with "tech"|8
is under a heading with "technic"|4
is under a heading with "test"|-2||-21|-9|16|3
is under a heading with "that"|-12
is under a heading with "the"|-20||-9|3|-12|13
is under a heading with "thi"|18
is under a heading with "time"|7
is under a heading with "to"|-25||-15|3|-17|26
is under a heading with "token"|-3
is under a heading with "tool"|-4
is under a heading with "ts"|4
is under a heading with "two"|20
is under a heading with "type"|-14
is under a heading with "typescript"|11
is under a heading with "ui"|-21
is under a heading with "updat"|8
is under a heading with "url"|-10
is under a heading with "us"|8||-4|13|-12|-3
is under a heading with "user"|-11
is under a heading with "v"|-26
is under a heading with "valid"|-12
is under a heading with "variabl"|-5
is under a heading with "verif"|5
is under a heading with "verifi"|-14
is under a heading with "version"|17||-6|-4|2|9
is under a heading with "via"|-18
is under a heading with "vs"|18
is under a heading with "web"|16
is under a heading with "what"|-26
is under a heading with "what'"|-10
is under a heading with "when"|18
is under a heading with "with"|9||-2|-8|17|-4
is under a heading with "work"|-29||-8|-4|-7|19
is under a heading with "worker"|-4
is under a heading with "write"|25
is under a parent with "[code]"|8||-6||-10|19
is under a parent with "a"|16||6||-6
is under a parent with "ad"|31
is under a parent with "after"|12
is under a parent with "all"|-16
is under a parent with "and"|-4||11||17|-25
is under a parent with "api"|-9
is under a parent with "appli"|11||-5|-6|25|-21
is under a parent with "architectur"|31
is under a parent with "as"|-26
is under a parent with "at"|-7
is under a parent with "befor"|-13
is under a parent with "bug"|8
is under a parent with "chang"|-3
is under a parent with "code"|10
is under a parent with "compon"|-5
is under a parent with "configur"|-4
is under a parent with "context"|29
is under a parent with "creat"|-18
is under a parent with "critic"|27
is under a parent with "data"|28
is under a parent with "decis"|38
is under a parent with "document"|15
is under a parent with "error"|-10
is under a parent with "exampl"|-31
is under a parent with "featur"|-13
is under a parent with "file"|-18
is under a parent with "fix"|23||9|20|-26|-3
is under a parent with "flow"|-4
is under a parent with "for"|19||23|-9|-19|6
is under a parent with "from"|5
is under a parent with "how"|24||-4|-6|28|-27
is under a parent with "implement"|-32||13|-2||-7
is under a parent with "in"|15||-12|16|-11|8
is under a parent with "integr"|17
is under a parent with "is"|7
is under a parent with "kei"|-6||15|-8|-22|13
is under a parent with "log"|21
is under a parent with "model"|-8
is under a parent with "modul"|8
is under a parent with "new"|-6
is under a parent with "next"|-14
is under a parent with "no"|-24
is under a parent with "not"|31
is under a parent with "of"|13
is under a parent with "on"|11
is under a parent with "path"|-9
is under a parent with "pattern"|4||10|-7|-9|6
is under a parent with "phase"|-36
is under a parent with "pipelin"|14
is under a parent with "requir"|4
is under a parent with "rule"|9
is under a parent with "run"|5
is under a parent with "session"|-5
is under a parent with "state"|5
is under a parent with "statu"|-10
is under a parent with "step"|-18
is under a parent with "system"|4
is under a parent with "test"|-15
is under a parent with "that"|2
is under a parent with "the"|-40||-16|26|-8|-8
is under a parent with "thi"|27||16|-8|-17|5
is under a parent with "to"|7||-11|-7|27|-18
is under a parent with "two"|12||||-6|10
is under a parent with "updat"|14
is under a parent with "us"|18
is under a parent with "user"|-9
is under a parent with "verifi"|4
is under a parent with "what"|-4
is under a parent with "when"|18||6|-6|34|-38
is under a parent with "with"|33
is under a parent with "work"|22
lists things|-38|||-12|78|-75
makes a claim of its own|2|||-40|-23|19
makes a claim of its own in a summary|31||-23|-29|-3|87
names 1 or more things that the repository has||9
names 4 or more things that the repository has||-3
names a failure|39||-2|-8|-40|35
names a failure in a summary|100||13|-29|-50|43
names a path|||-23|-24|50|-24
names a remedy|16||-5|48|24|-40
names a remedy in a summary|76||-24|304|-134|-264
names a script|45||-11|-4|-9|19
names a symbol|15||-6|65|-27|10
names a symbol that the repository lacks||-15
names code of the repository in a summary|120||-73|3|-29|67
names more that the repository lacks than that it has||-28
opens with "[code]"|-3|||-19|2|7
opens with "a"|8||||-7|6
opens with "add"|-3||-6|-3|7
opens with "added"|-12
opens with "after"|3||||5|-3
opens with "all"|17|||-3|10|-8
opens with "always"|18||-16|12|4|3
opens with "any"|16||-11|4|4
opens with "api"|7
opens with "app"|7
opens with "apply"|6
opens with "as"|2
opens with "auto"|5
opens with "backend"|6
opens with "before"|11
opens with "both"|-7
opens with "build"|4
opens with "changed"|-5
opens with "changes"|-8
opens with "check"|12
opens with "ci"|-6
opens with "claude"|4
opens with "clean"|-3
opens with "clear"|-12
opens with "cli"|3
opens with "client"|5
opens with "code"|2
opens with "commit"|-2
opens with "complete"|-9
opens with "comprehensive"|-4
opens with "configuration"|-5
opens with "confirmed"|5
opens with "consistent"|-8
opens with "copy"|8
opens with "create"|-3
opens with "created"|-11
opens with "critical"|8
opens with "current"|-11
opens with "custom"|-3
opens with "define"|-2
opens with "delete"|4
opens with "detailed"|2
opens with "direct"|-6
opens with "do"|-10||11|5||-11
opens with "document"|4
opens with "don't"|-6||9||-4|-5
opens with "dynamic"|2
opens with "e"|2
opens with "each"|30||3|-4|9|-8
opens with "ensure"|5
opens with "error"|-12
opens with "even"|-3
opens with "every"|25||-9|-3|31|-26
opens with "existing"|6
opens with "extended"|3
opens with "external"|7
opens with "file"|-14
opens with "files"|-3
opens with "first"|-6
opens with "fix"|-4
opens with "fixed"|5
opens with "for"|25||||-11|11
opens with "frontend"|6
opens with "full"|-9
opens with "generate"|-8
opens with "get"|-2
opens with "git"|-7
opens with "github"|-6
opens with "global"|-2
opens with "go"|-14
opens with "handle"|-2
opens with "how"|-18
opens with "i"|-4
opens with "if"|32||3|9|-10
opens with "implement"|-3
opens with "implemented"|-24
opens with "in"|9||-4|-4|-2|8
opens with "include"|6
opens with "initial"|-5
opens with "inline"|3
opens with "interactive"|-8
opens with "internal"|6
opens with "keep"|16||11|||-11
opens with "key"|-18
opens with "load"|-7
opens with "local"|6
opens with "log"|-6
opens with "manual"|-9
opens with "memory"|-7
opens with "migration"|-5
opens with "minimal"|-3
opens with "mock"|17
opens with "modern"|-7
opens with "most"|-4
opens with "move"|-2
opens with "multi"|15
opens with "multiple"|-6
opens with "must"|8||3||-8|6
opens with "need"|5
opens with "never"|18||5|-5|-2
opens with "new"|4||-10||22|-12
opens with "no"|48||16|-4|6|-16
opens with "non"|5
opens with "not"|-4
opens with "old"|-3
opens with "on"|10||-4||6|-3
opens with "only"|5|||-3|-4|5
opens with "open"|-4
opens with "pass"|3
opens with "pattern"|2
opens with "per"|-7
opens with "phase"|-4
opens with "postgresql"|-7
opens with "prefer"|5
opens with "project"|-8
opens with "proper"|-9
opens with "provide"|-5
opens with "provider"|6
opens with "public"|7
opens with "pure"|13
opens with "python"|-8
opens with "re"|-4
opens with "react"|-4
opens with "read"|10
opens with "real"|7
opens with "removed"|16
opens with "replace"|-2
opens with "replaced"|7
opens with "requires"|-3
opens with "return"|2
opens with "returns"|9
opens with "reusable"|-6
opens with "root"|9
opens with "run"|3
opens with "same"|10
opens with "self"|-3
opens with "separate"|7
opens with "server"|-3
opens with "set"|8
opens with "should"|-19
opens with "shows"|-3
opens with "simple"|-8
opens with "since"|11
opens with "single"|3
opens with "some"|-2
opens with "split"|7
opens with "step"|-5
opens with "store"|14
opens with "tailwind"|-7
opens with "test"|5
opens with "the"|14||13|5|-16|-3
opens with "there"|-4
opens with "these"|8
opens with "this"|-8||3|||-6
opens with "three"|-6
opens with "token"|-10
opens with "track"|-7
opens with "two"|8||2
opens with "type"|-38
opens with "unit"|-6
opens with "update"|12
opens with "updated"|8
opens with "use"|10||-22||8|6
opens with "used"|-22
opens with "user"|-16
opens with "users"|-6
opens with "uses"|-10
opens with "using"|5
opens with "v"|8
opens with "verified"|-13
opens with "verify"|-12
opens with "version"|5
opens with "vitest"|-2
opens with "wait"|6
opens with "we"|15
opens with "what"|-7
opens with "when"|8||-10||10
opens with "whenever"|10||-3||-7|7
opens with "where"|-11
opens with "with"|6
opens with "without"|9
opens with "worker"|-13
opens with "works"|-7
opens with "write"|12
opens with "zero"|-9
opens with a path|-19|||-22|37|-24
opens with a script|4
opens with a symbol|-10||21|39|-36|-3
rejects an alternative|43||-8|-16|10|3
rejects an alternative in a summary|66||109|-51|-71|-40
reports a change|-10||26|9|-3|-28
reports a change in a summary|-68||124|-65|87|-160
reports a decision|86||3|12|-7|-10
reports a decision in a summary|54||179|-81|-58|-78
reports a finding|26
reports a finding in a summary|34||-142|-41|-126|203
reports a fix|-25||8|-11|-11|12
reports a fix in a summary|34||-126|242|-93|-132
reports a restatement in a summary|76||2|60|-57|74
reports a rule|-7
reports a rule in a summary|196||28|-91|137|-107
reports activity|-19||-7|-12|33|-9
reports activity in a summary|-218||48|15|4|-34
reports an intention|4||23||10|-34
reports an intention in a summary|-137
reports that a check passed|-28||-14|5|-4|17
reports that a check passed in a summary|-137|||-3|14|-13
rests on the circumstances in a summary|-118
says "[code] [code]"|-5||-17|-2|7|3
says "[code] a"|||-4|7|-5|6
says "[code] add"|-5
says "[code] added"|6||13|3|-6|-13
says "[code] after"|7||-4||-10|13
says "[code] against"|-5
says "[code] all"|-6||-5|-3|-9|15
says "[code] already"|-7
says "[code] also"|4
says "[code] always"|||4||-5
says "[code] and"|-9|||-3|-7|9
says "[code] app"|-14
says "[code] are"|-9|||-4|-5|9
says "[code] array"|-3
says "[code] as"|-3||6|11|-9|-10
says "[code] at"|-4
says "[code] attribute"|11
says "[code] attributes"|11
says "[code] auth"|-4
says "[code] auto"|-11
says "[code] before"|15||-7|4|-21|18
says "[code] block"|13||3|11|6|-16
says "[code] blocks"|3|||-2|-6|8
says "[code] boolean"|3
says "[code] both"|||6|2||-9
says "[code] branch"|8
says "[code] build"|-6
says "[code] but"|-3||-3||-4|3
says "[code] by"|-9
says "[code] call"|-7||-7|||7
says "[code] callback"|-2
says "[code] called"|9||-6|12|-4|-7
says "[code] calls"|-10||-4||-6|11
says "[code] can"|-6
says "[code] cannot"|-2
says "[code] causes"|16||-9|7
says "[code] changes"|9
says "[code] check"|-4
says "[code] checks"|4
says "[code] class"|-10
says "[code] claude"|-7
says "[code] clean"|-11
says "[code] cli"|2
says "[code] client"|7
says "[code] code"|6
says "[code] column"|7||||-2|4
says "[code] command"|-5
says "[code] constant"|-2
says "[code] contains"|-7
says "[code] create"|-6
says "[code] creates"|-8
says "[code] data"|-9
says "[code] default"|10||6||-4
says "[code] defaults"|2
says "[code] dependency"|-11
says "[code] directly"|4||8|-4||-2
says "[code] directory"|8
says "[code] do"|2||8|5|3|-9
says "[code] does"|4|||-3|-14|14
says "[code] doesn't"|6||||-7|8
says "[code] don't"|2
says "[code] during"|4
says "[code] each"|13||13||-10
says "[code] empty"|4
says "[code] endpoints"|6
says "[code] entries"|3
says "[code] entry"|7
says "[code] errors"|-10
says "[code] etc"|7||-5||-14|20
says "[code] even"|-6
says "[code] event"|-10
says "[code] every"|-5
says "[code] exists"|-5
says "[code] fails"|5
says "[code] falls"|3
says "[code] field"|||-5|-4|-5|13
says "[code] fields"|-17
says "[code] files"|||-6||4|3
says "[code] fires"|4
says "[code] first"|3||-4||-3|7
says "[code] fix"|2
says "[code] fixed"|-5
says "[code] fixture"|-4
says "[code] flag"|8
says "[code] flow"|5
says "[code] for"|4||-20|-7|20|5
says "[code] format"|20
says "[code] from"|-9||||12|-12
says "[code] full"|-4
says "[code] get"|-3
says "[code] gets"|-6
says "[code] gitignored"|-3
says "[code] global"|-7
says "[code] handles"|22
says "[code] has"||||5||-4
says "[code] header"|-5
says "[code] helper"|-4||-4|||3
says "[code] hooks"|5
says "[code] if"|-5||2
says "[code] immediately"|3
says "[code] import"|-2
says "[code] imports"|14
says "[code] in"|12||-5|6|3|-4
says "[code] inline"|-3
says "[code] inside"|3||2|2|-9
says "[code] instead"|2||-8||10|-4
says "[code] integration"|-5
says "[code] interface"|-4
says "[code] internally"|-3
says "[code] into"|-7
says "[code] is"|12||8|8|-4|-7
says "[code] it"|||18|||-14
says "[code] keep"|-4
says "[code] key"|28
says "[code] keys"|9
says "[code] list"|-7
says "[code] logic"|-4
says "[code] main"|-8
says "[code] map"|-3
says "[code] maps"|4
says "[code] may"|-10
says "[code] means"|8
says "[code] method"|8
says "[code] methods"|-5
says "[code] module"|5
says "[code] multi"|-10
says "[code] must"|-11||-7||-2|2
says "[code] never"|9|||3|2|-4
says "[code] new"|4
says "[code] no"|16||-10||11|2
says "[code] not"|11||-11|12|5|-8
says "[code] now"|-5
says "[code] of"|-10
says "[code] on"|-10||7|-8
says "[code] once"|-4
says "[code] one"|-8
says "[code] only"|-21||-12|-3|6|7
says "[code] or"|4||12|-5|-21|8
says "[code] output"|4
says "[code] over"|-13
says "[code] override"|-8
says "[code] package"|-18
says "[code] parameter"|-8
says "[code] params"|-4
says "[code] parses"|-4
says "[code] pass"|-3
says "[code] passed"|-14
says "[code] path"|-4
says "[code] pattern"|10
says "[code] per"|3||-9||-3|11
says "[code] plus"|-11
says "[code] post"|5
says "[code] pre"|-5
says "[code] prefix"|13
says "[code] project"|12
says "[code] prop"|-15
says "[code] pure"|-10
says "[code] query"|4
says "[code] rather"|4
says "[code] react"|-2
says "[code] read"|-5
says "[code] reads"|-9
says "[code] real"|-10
says "[code] reference"|-8
says "[code] renders"|-12
says "[code] required"|9
says "[code] return"|2
says "[code] returning"|-8
says "[code] returns"|10||-7|-5|-13|24
says "[code] root"|-6
says "[code] route"|-6
says "[code] run"|28||-7||10
says "[code] runs"|-14|||3
says "[code] s"|-10||6|6|-9|-5
says "[code] section"|-10
says "[code] server"|3
says "[code] service"|3
says "[code] set"|-2
says "[code] sets"|5
says "[code] should"|-3
says "[code] shows"|8
says "[code] silently"|3
says "[code] since"|2
says "[code] single"|3
says "[code] skips"|14
says "[code] so"|-10||4|-4|-9|6
says "[code] state"|-11
says "[code] status"|-9
says "[code] stays"|3
says "[code] step"|-7
says "[code] string"|4
says "[code] style"|7
says "[code] table"|-18
says "[code] tags"|8
says "[code] test"|-2
says "[code] tests"|-6
says "[code] text"|-11
says "[code] that"|-9|||3||-3
says "[code] the"|||-25|-4|-3|28
says "[code] then"|19||-8|||10
says "[code] they"|-5
says "[code] this"|3||-5|12||-3
says "[code] through"|-6
says "[code] throws"|4
says "[code] to"|-6||-3|7||-3
says "[code] triggers"|-3
says "[code] type"|-26
says "[code] under"|-23
says "[code] until"|-6
says "[code] update"|-10
says "[code] updated"|5
says "[code] use"|-14||9|-2|17|-25
says "[code] used"|-5
says "[code] user"|-2
says "[code] uses"|10||-4|10|-3|-5
says "[code] using"|3
says "[code] value"|6
says "[code] values"|5
says "[code] version"|4
says "[code] via"|-9||4|||-3
says "[code] vs"|-4
says "[code] was"|-17||-11|4|6
says "[code] were"|2
says "[code] when"|8|||4|6|-7
says "[code] which"|34|||-9||6
says "[code] while"|6
says "[code] why"|-12||-3|-6|3|4
says "[code] with"|-4|||-2|10|-8
says "[code] without"|5||-5|8|-4
says "[code] works"|-19
says "[code] wrapper"|9
says "[code] writes"|4
says "[code] x"|4
says "[code]"|8||-30|-13|8|7
says "a [code]"|-11|||5|14|-12
says "a bare"|-6
says "a broken"|-4
says "a code"|-6
says "a different"|3||-12|6|-4|7
says "a feature"|-9
says "a few"|-8
says "a file"|-5
says "a fresh"|-6
says "a full"|4
says "a future"|-5
says "a generic"|-3
says "a json"|14
says "a list"|6
says "a live"|3
says "a missing"|-3
says "a new"|11||-12||11|4
says "a no"|-4
says "a non"|10
says "a one"|-9
says "a per"|3
says "a pr"|10
says "a real"|||-5||9|-5
says "a regression"|-6
says "a row"|6
says "a second"|-8
says "a separate"|11||-5|-3|3|4
says "a shared"|-2
says "a single"|8||11|-4|-3|-3
says "a small"|-6
says "a specific"|2
says "a static"|7
says "a task"|-10
says "a test"|2||-4|2|3
says "a valid"|4
says "a"|14||10|-5|-9
says "able to"|-3
says "able"|-4
says "about the"|-5
says "about"|-22
says "above the"|-4
says "above"|-12|||||3
says "absent"|-2
says "absolute"|-3
says "abstract"|-11
says "abstraction"|21
says "acceptable"|-3
says "acceptance"|-5
says "accepted"|-3
says "accepts"|4
says "access to"|-2
says "access"|3||11|2|-4|-10
says "accessed"|7
says "accessible"|-5
says "account"|-13
says "accuracy"|5
says "accurate"|-5
says "across all"|4||-4||7|-2
says "across the"|-8
says "across"|||-3|-4|2|5
says "action"|||3|-4|-12|14
says "actionable"|-6
says "actions [code]"|-5
says "actions"|-4||||-5|7
says "active"|9||||-8|10
says "activity"|-5
says "actual"|13||-8||-18|23
says "actually"|||-7|||6
says "adapter"|-9
says "add [code]"|7||-3|-3|-10|14
says "add a"|9
says "add it"|-5
says "add"|-16||-2|-5|27|-19
says "added [code]"|10||-3|-9|-2|16
says "added in"|-9
says "added to"|-5
says "added"|-20||-7|-6|-9|22
says "adding a"|10||-5||16|-9
says "adding new"|2
says "adding"|4||-5|-6|33|-24
says "addition to"|9
says "addition"|9
says "additional"|-14
says "address"|-10
says "adds [code]"|2
says "admin"|2||-5|-3||7
says "adr"|-11
says "adrs"|3
says "advance"|-3
says "advanced"|2
says "advances"|4
says "affect"|-5
says "affected"|-4
says "after [code]"|-3||15|6|-10|-13
says "after a"|-10
says "after each"|-6
says "after every"|8
says "after the"|-5
says "after"|15|||12|-14|6
says "again"|4
says "against a"|-4
says "against the"|-7||-5|-2||8
says "against"|4||-11|-5|-5|19
says "agent"|-20|||2||2
says "agents"|-18
says "aggregate"|-6
says "agnostic"|6
says "ai"|-22||21|||-21
says "alert"|-19
says "algorithm"|-7
says "alias"|-11
says "aligned"|-14
says "alignment"|-7
says "alive"|2
says "all of"|17
says "all other"|8
says "all tests"|6
says "all"|17||12||-12|3
says "allow"|-5
says "allowing"|3
says "allows"|-8
says "alone"|6||5||-2
says "alongside the"|3
says "alongside"|9||-3|3|-5|3
says "already exists"|4
says "already in"|7
says "already"|-8||-5|16|14|-24
says "also"|-6|||-4|-15|11
says "alternative"|4
says "always [code]"|-3
says "always check"|9
says "always pass"|-4
says "always use"|||-4|-3|7
says "always verify"|-6
says "always"|||-7|17|3|-6
says "ambiguous"|4
says "amount"|-9
says "an [code]"|3||-7|9||-3
says "an array"|-3
says "an empty"|13||-9|-3|4|8
says "an explicit"|7||2|-3||4
says "an"|||6|8|-4|-10
says "analysis"|-7||9||-4|-4
says "analytics"|-11
says "and [code]"|17||-4|4|-18|16
says "and a"||||4
says "and add"|-5
says "and any"|-4
says "and ask"|-2
says "and can"|-7
says "and current"|3
says "and drop"|-2
says "and error"|-3
says "and every"|-4
says "and feature"|-5
says "and is"|-10
says "and its"|-7
says "and never"|-8
says "and no"|2
says "and not"|3
says "and only"|4
says "and other"|10
says "and push"|6
says "and re"|-9
says "and return"|-3
says "and returns"|-7
says "and test"|-13
says "and the"|-4||-11|5||13
says "and to"|-10
says "and update"|3
says "and"|-18||-6|4|13|-13
says "android"|14
says "animation"|3
says "annotations"|4
says "another"|-9||-2||3
says "anthropic"|-6
says "anti"|-8
says "any [code]"|11||-4|||4
says "any future"|7|||3|3|-3
says "any new"|10||-2||8|-6
says "any of"|-4
says "any other"|6
says "any time"|2
says "any"|14||-15|4|9|4
says "anything"|20|||-3|-4|7
says "api [code]"|11
says "api and"|-9
says "api calls"|10
says "api endpoints"|-3
says "api for"|7
says "api integration"|5
says "api key"|-10
says "api"|24||-4
says "apis"|26
says "app router"|-11
says "app to"|3
says "app"|8||14|2|-23|8
says "appear in"|2
says "appears"|-11
says "append"|-15
says "application"|-25
says "applications"|-7
says "applied in"|11
says "applied to"|-3
says "applied"|7||||7
says "applies to"|2
says "applies"|||10|-3||-7
says "apply"|9||12|-2|9|-14
says "approach"|-4
says "appropriate"|-2
says "approval"|-4
says "approved"|5
says "apps"|3
says "architectural decisions"|-7
says "architectural"|-12
says "architecture"|-7
says "archive"|2
says "are [code]"|-3
says "are a"|-11
says "are all"|-10
says "are in"|-18
says "are not"|13||-2||-4|8
says "are now"|-3
says "are the"|5
says "are"|6||14|-10|-19|5
says "area"|7
says "aren't"|-4
says "arg"|-9
says "args"|-5
says "argument"|-8
says "arguments"|-12
says "around"|||-5|7|13|-17
says "array of"|3
says "array"|-8||-10|7
says "arrays"|-6
says "arrives"|-3
says "artifact"|-11
says "as [code]"|3||4|8|-9
says "as a"|||6|-10|-12|9
says "as an"|7
says "as is"|-9
says "as of"|2
says "as the"|||-4||3
says "as"|12||12|-7|-11|2
says "ask the"|-7
says "ask"|-13||3||-4
says "asked"|-7
says "asks"|-6
says "assembly"|4
says "assert"|-9||-5||-4|9
says "asserting"|-14
says "assertions"|-6||-5||13|-8
says "asserts"|-2
says "asset"|-8
says "assignment"|7
says "assistant"|-6
says "assume"|-6
says "assuming"|4
says "assumptions"|-15
says "async"|-11||-9||-5|14
says "at [code]"|-6||-3|10|-12|6
says "at all"|11||-8||7
says "at every"|-5
says "at module"|6||-6||-7|13
says "at runtime"|4
says "at the"|4||12|-3|4|-11
says "at"|6||-7|-3|-4|9
says "atomic"|2
says "attempt"|19|||-2|-4|9
says "attempted"|8
says "attempts"|-4
says "attribute"|13||-11|-6||16
says "attributes"|14||3||-6|3
says "audio"|5
says "audit"|-6
says "auth"|-4||-3||13|-7
says "authenticated"|10
says "authentication"|-5
says "author"|-3
says "authored"|7
says "authoritative"|12
says "auto generated"|-4
says "auto"|-18|||-3
says "automated"|9
says "automatic"|13
says "automatically"|17||||16|-13
says "automation"|-3
says "available for"|5
says "available in"|-11
says "available"|13||-8|-3||7
says "avoid"|10||20|-6|-7|-8
says "avoids"|31||25|-3|-11|-9
says "aware"|-12
says "axis"|-3
says "b"|-3|||4|-4|3
says "back to"|-4||-11|2|3|5
says "back"|6||-10||-5|16
says "backed"|2
says "backend"|-23|||-2|6|-4
says "background"|-3||-18|8||12
says "backoff"|-2
says "backward"|17
says "bad"|-3
says "badge"|-3
says "balance"|-4
says "bank"|-10
says "bar"|-3
says "bare [code]"|||-6||-2|10
says "bare"|12||-10|-3|12|3
says "base [code]"|-3
says "base"|-17
says "based"|10||-12|-7|8|11
says "baseline"|-11
says "bash"|-23
says "basic"|-14
says "batch"|-9
says "be [code]"|14||-7||-6|11
says "be a"|4
says "be able"|-2
says "be added"|-2
says "be updated"|-5
says "be"|-7|||-9|9|-7
says "bearer"|3
says "bearing"|7
says "because [code]"|-5
says "because it"|||3||3|-9
says "because the"|||13|-3|-4|-6
says "because"|-12||16|-6|3|-12
says "become"|6
says "becomes"|4
says "been"|-3||7|6|-8|-3
says "before [code]"|7|||-3|-8|8
says "before adding"|-6
says "before any"|-2
says "before assuming"|-2
says "before calling"|5
says "before committing"|-2
says "before each"|6
says "before the"|-4|||-6|-3|12
says "before touching"|-13
says "before writing"|-3
says "before"|||-15|7|-21|24
says "behavior"|3||12|-5||-8
says "being"|8||-9|-2|5|5
says "belong"|3
says "belongs"|5
says "below"|-8
says "best practices"|-3
says "best"|16
says "better"|13||-2||6|-4
says "between"|18||10|-2|-8|-3
says "beyond"|4
says "binary"|3||6|-2|-5
says "bind"|6
says "binding"|9
says "bit"|15
says "blank"|14||-5||3|2
says "block"|9|||15|-11
says "blocked"|-4
says "blocks"|23||-6|-3|3|8
says "blue"|3
says "board"|-15
says "body"|18||-15||11|3
says "bool"|-4
says "boolean"|||-5||12|-6
says "boot"|6
says "border"|-11
says "bot"|2
says "both [code]"|3|||4|5|-11
says "both the"||||-3|8|-7
says "both"|4||-4|||8
says "bound"|2
says "boundary"|-4
says "bounding"|2
says "box"|24||11|-3|9|-17
says "branch"|3||||-5|4
says "branches"|-3
says "break"|-11||-3|||4
says "breakdown"|-4
says "breaking"|16
says "breaks"|-4||2||-5|4
says "bridge"|-4
says "broad"|-5
says "broken"||||5|5|-5
says "browser"|4|||-7|-23|28
says "bucket"|7
says "budget"|-8
says "buffer"|2
says "bug fixes"|-3
says "bug"|-8||-15||4|16
says "bugs"|-12
says "build [code]"|-3
says "build"|-23||-5||-13|17
says "builder"|6
says "building"|-11||-4|-4||6
says "builds"|-8||-4||-5|10
says "built in"|16
says "bulk"|-14
says "bump"|18
says "bundle"|5
says "bundled"|-5
says "bundling"|7
says "business logic"|8
says "business"|6
says "but [code]"|3
says "but never"|-7
says "but no"|6
says "but not"|||-7|2
says "but the"|-4||||-8|9
says "but this"|-4
says "but"|12||-4|7|-26|17
says "button"|||-6||4|2
says "buttons"|8||-8||5|5
says "by [code]"||||8|-8|-3
says "by a"|2||9|-4|4|-7
says "by default"|23|||-4|-5|10
says "by design"|3
says "by the"|-2||-4
says "by user"|3
says "by"|23|||7|-5
says "bypass"|17||10||-6
says "bypasses"|19
says "byte"|14|||-4|-7|10
says "bytes"|-8
says "c"|-15||7|||-6
says "cache"|24||11||-15|3
says "cached"|2
says "caches"|13
says "caching"|-12
says "calculation"|6
says "calculations"|-4
says "calendar"|4
says "calibration"|7
says "call [code]"|5||-3|-5|-20|21
says "call site"|-6
says "call sites"|4
says "call"|-17||-18|-5|-6|23
says "callable"|-2
says "callback"|18||-7|-4|-14|23
says "callbacks"|6
says "called from"|4
says "called"|8||-6|26||-17
says "caller"|6
says "callers"|-4
says "calling [code]"|-6||-2|-2|-8|11
says "calling"|-2||-5||-12|14
says "calls [code]"|-18|||3|-4
says "calls"|5||-29|9|6|14
says "camelcase"|-17
says "can be"|-2||-6|4|6|-5
says "can still"|9
says "can use"|-8
says "can"|-8||-24|9|-7|21
says "can't"|2|||4|-8|5
says "cancellation"|13
says "candidates"|-2
says "cannot"|24||8|-5
says "canonical"|-10||||3|-3
says "canvas"|-7
says "cap"|-10||5|-4|5|-6
says "capability"|10
says "capped at"|3
says "capture"|11
says "captured"|-4
says "captures"|-3
says "card"|-34
says "cards"|4
says "carries"|-4
says "carry"|5||-4||13|-8
says "cascade"|-7
says "case insensitive"|3
says "case"|3||-10|19|11|-20
says "cases"|-16
says "catch"|||-5||-10|12
says "catches"|23
says "categories"|-6
says "category"|-40
says "caught"|7||-4|4
says "cause"|||-16|4|-12|18
says "caused"|8||-15|12|-3|9
says "causes"|18||-9|5|-2|3
says "causing"|8|||5|-6|-5
says "cdn"|2
says "cells"|-3
says "center"|8
says "centralized"|4
says "chain"|17||-10||8
says "change"|||-4|-5|19|-9
says "changed"|22||2|3|8|-9
says "changelog"|4
says "changes to"|10
says "changes"|-12||-4|2|4|-2
says "changing"|-2||-8|2|10|-2
says "channel"|2
says "channels"|-8
says "char"|10
says "character"|-4
says "characters"|5
says "chars"|5
says "chart"|-10
says "check [code]"|5||-4||5|-4
says "check for"|10
says "check if"|-5
says "check"|7||-15|5|3|3
says "checked"|-8
says "checking"|-18
says "checks [code]"|11
says "checks"|20||-6|-4|5|3
says "children"|20
says "choice"|6
says "choices"|-7
says "chose"|10
says "chosen"|17
says "chrome"|-6
says "chunk"|4
says "ci"|9|||-3|3|-2
says "circular"|-2
says "claim"|5
says "claims"|-17
says "clamp"|14
says "clamps"|4
says "class"|-8||3|-4|14|-14
says "classes"|-12||4||-4
says "classification"|10
says "claude code"|-8
says "claude"|-3
says "clean"|-17||13|-2|-5|-5
says "cleaned up"|-13
says "cleaned"|-9
says "cleaner"|7
says "cleanly"|-4
says "cleanup"|10||-11|-4|30|-21
says "clear error"|-6
says "clear"|||-4|||3
says "cleared"|3
says "clearly"|-4
says "cli [code]"|3
says "cli"|4||7|-3|2|-8
says "click"|9||-10|||10
says "clicking"|-11
says "client [code]"|9
says "client side"|10
says "client"|20||-10|7|-4|7
says "clients"|9
says "clone"|-3
says "close"|||-4||15|-9
says "closed"|3||3
says "closing"|10
says "cloud"|-8
says "co"|3
says "code [code]"|2
says "code and"|2
says "code change"|6
says "code changes"|-12
says "code to"|4
says "code"|-11||-6|-4|3|5
says "codebase"|-17||||4|-2
says "codes"|5
says "coding"|-7
says "collection"|8
says "collision"|-10
says "colors"|-12
says "column"|8||-9|-3|7|7
says "columns"|-8|||-2||-2
says "combine"|2
says "combined"|2
says "come"|-4
says "comes"|3||4|-3|-6|5
says "command"|||23|-2|-14|-8
says "commands"|-14
says "comment"|8||||-11|10
says "comments"|11||-10||9|-3
says "commit [code]"|-6
says "commit messages"|4
says "commit"|12||-17|-6|22|-4
says "commits"|-10
says "committed"|7||-4||13|-7
says "committing"|14
says "common"|-5
says "communication"|6
says "community"|-4
says "compact"|-5
says "compare"|-6
says "compared"|-8
says "comparison"|14||-6||17|-13
says "compatibility"|19||6||-3|-5
says "compatible with"|5
says "compatible"|24
says "compilation"|-15
says "compile"|-19
says "compiled"|3
says "compiler"|-12
says "complete"|-27
says "completed"|-19
says "completely"|3
says "complexity"|-4
says "component"|6||-11|||8
says "components"|-3||-13|-2|15|-5
says "compose"|3
says "composite"|4
says "composition"|-3
says "comprehensive"|-13
says "computed"|||-5|6|-9|6
says "computes"|-3
says "concept"|4
says "concepts"|9
says "concern"|-14
says "concrete"|-3
says "concurrency"|15
says "concurrent"|10
says "condition"|-5
says "conditional"|17
says "conditions"|6
says "config [code]"|-4
says "config"|-21||-2|-4||3
says "configs"|-4
says "configurable"|-2
says "configuration"|-9
says "configure"|-9
says "configured"|-6
says "confirm"|-11||-3||3|2
says "confirmation"|-23
says "confirmed"|-19||-12|-3||18
says "conflict"|3
says "connect"|-5
says "connected"|9
says "connection"|5||16||-19|4
says "connections"|15
says "connectivity"|-3
says "consistency"|2
says "consistent with"|-7
says "consistent"|3||||17|-16
says "consistently"|-10
says "console"|||-6||6
says "constant"|3
says "constants"|10
says "constraint"|20||5
says "constraints"|-26
says "construct"|4
says "construction"|-6
says "constructor"|-2
says "consumed"|-4
says "consumer"|-3
says "consumers"|18
says "contain"|-6
says "contained"|-3
says "container"|-3||22||-12|-10
says "containers"|6
says "containing"|-9
says "contains the"|-6
says "contains"|-6|||||-3
says "content"|3||-8|5|-6|8
says "context"|-25|||||-3
says "contexts"|18
says "continuous"|4
says "contract"|11||-6||24|-15
says "contracts"|-4
says "contrast"|3
says "control"|-11||3||10|-10
says "controlled"|-11
says "controller"|-18
says "controllers"|12
says "controls"|5
says "convention"|17||-12|-2|11|3
says "conventions"|-20
says "conversation"|-6
says "conversion"|16
says "convert"|11
says "converted"|5
says "converts"|-7
says "cookie"|5
says "coordinate"|-3
says "coordinates"|4
says "copy"|5||||3|-3
says "core"|||-16||29|-11
says "correct"|-12||-6||3|4
says "correctly"|-7||14|-4|-12|3
says "correctness"|3
says "corresponding"|5
says "cors"|-9
says "cost"|-8||2|-3|13|-16
says "costs"|10
says "could be"|-9
says "could"|3|||16|-4|-9
says "count"|-7||6||2|-9
says "counts"|14||-6|3|3
says "cover"|-11
says "coverage"|-14
says "covered"|-6
says "covers"|9|||-2||3
says "cpu"|8
says "crash"|-6
says "crashes"|7||-9||-5|11
says "create [code]"|-4
says "create the"|5
says "create"|-13||6|-4|-3
says "created [code]"|-7
says "created"|-14||13||-5|-7
says "creates a"|7
says "creates"|-13
says "creating"|-2
says "creation"|-2
says "critical"|18||6||-6
says "cross"||||-3|6|-4
says "crud"|-2
says "css"|7||-6|10|7|-9
says "csv"|-8
says "cta"|4
says "current [code]"|-5
says "current"|-7||9|6|-7|-5
says "currently"|-15
says "curve"|-3
says "custom [code]"|-6
says "custom properties"|3
says "custom"|8||7|5|-4|-6
says "cutting"|-7
says "cycle"|-8
says "d"|-3|||3|6|-9
says "daily"|-10
says "dark"|-7
says "dashboard"|-13
says "data for"|3
says "data from"|-9
says "data is"|9
says "data structures"|-8
says "data"|8||-12|-7|3|13
says "database"|16||4|-5|18|-14
says "date"|-3||-4|-3|-3|7
says "datetime"|4
says "day"|-5
says "db"|9||4|-3|11|-14
says "dead"|8
says "debug"|-18
says "debugging"|-13
says "decided"|11
says "decision"|3||24|-3|-5|-15
says "decisions and"|-5
says "decisions"|-24
says "declarations"|-9
says "declare"|-3
says "declared"|7
says "decode"|8
says "decoding"|6
says "deduplication"|7
says "deep"|-13
says "default [code]"|16||-4|7|-3
says "default to"|-3
says "default"|4|||7||-4
says "defaults to"|6
says "defaults"|6||-6|3||3
says "deferred"|-14
says "define"|6||-8|-2|16|-6
says "defined in"|14
says "defined"|5
says "definition"|8
says "definitions"|-7
says "degradation"|-8
says "delete [code]"|-2
says "delete"||||-2|8|-9
says "deleted"|9
says "deletes"|8
says "deletion"|-8
says "deliberate"|-4
says "deliberately"|9||15||-10|-4
says "delivery"|-9
says "delta"|5
says "denied"|-14
says "density"|-7
says "depend on"|4
says "dependencies"|-6
says "dependency"|-9
says "depends on"|6||-2||2|2
says "depends"|6||-2||2|2
says "deploy"|21||-6||-9|15
says "deployment"|-22
says "deployments"|12
says "deploys"|16
says "deprecated"|22
says "deps"|-13
says "depth"|-4
says "derive"|16||19|-3|-6|-10
says "derived"|6||-3|7||-9
says "derives"|-9
says "describe"|-7
says "described"|15
says "description"|8
says "descriptions"|-2
says "design"|-22||7||-11|4
says "desktop"|9
says "destination"|-3
says "destructive"|-16
says "detail"|-12
says "detailed"|-5
says "details"|-5
says "detect"|-15
says "detected"|6
says "detection"|-7
says "detects"|11
says "deterministic"|20||||15|-13
says "dev"|||-7|-3|6|3
says "developer"|12
says "developers"|-4
says "development"|-6
says "devices"|-3
says "di"|7
says "diagnostic"|-8
says "dialog"|-4
says "dict"|-6
says "did not"|-5
says "did"|-4||-2||-5|7
says "didn't"|-8
says "diff"|-15
says "differences"|-8
says "different"|5||-14||-9|17
says "differently"|11
says "diffs"|-9
says "direct"|7||14|||-14
says "direction"|-9
says "directly [code]"|-9
says "directly in"|3
says "directly to"|21
says "directly"|12||9|-2|15|-22
says "directory"|5||-11|-2||8
says "disable"|2
says "disabled"|10
says "discovery"|-10
says "disk"|-7||-5|4
says "dispatch"|-4
says "dispatches"|5
says "display"|-9||-5|15||-7
says "do not"|-26||22|6|12|-30
says "do"|||19|3|9|-20
says "doc"|-3
says "docker"|11
says "dockerfile"|-6
says "docs"|-3||-4||3
says "document"|10|||-3|-7|10
says "documentation"|||-7||8
says "documented in"|-5
says "documented"|-8
says "documents"|6
says "does [code]"|-3
says "does not"|8||-18|-6||18
says "does"|||-21|-10||20
says "doesn't"|-6|||-4|-8|12
says "doing"|-5
says "dom"|11
says "domain"|-11||-6||11|-4
says "don't add"|-2
says "don't re"|4
says "don't rely"|-2
says "don't use"|3
says "don't"|8|||-5|26|-15
says "done"|-21
says "double"|5||-5|-3|-4|11
says "down"|12
says "download"|-4
says "downloads"|-11
says "downstream"|-9
says "drag"|17
says "drift"|-8
says "drop"|7||-6|2||6
says "dropdown"|-15
says "dropped"|8
says "drops"|20||||-8|9
says "dry"|15
says "due to"|7
says "due"|5
says "duplicate"|-9||||6|-6
says "duplicated"|4
says "durable"|-3
says "duration"|5||||10|-9
says "during the"|5
says "during"|||6||10|-13
says "dynamic"|16||-3|10|-13|6
says "dynamically"|4
says "e e"|10||3|-2|-7|8
says "e tests"|6
says "e"|3||2|-3||4
says "each [code]"|-3
says "each test"|-6
says "each"|||12|-2|-8|-3
says "earlier"|-11
says "early"|-12
says "easier to"|-7
says "easily"|-7
says "easy to"|-4
says "ecosystem"|-7
says "edge cases"|-9
says "edge"|-6
says "edit"|-17||-8|4|9|-4
says "editable"|3
says "editing"|-13
says "edits"|-17
says "effect"|13||-9|11|-10|6
says "effects"|40
says "efficient"|-13
says "effort"|-17
says "either"|8||-7||3|4
says "element"|14||-9||-5|12
says "elements"|12
says "eliminate"|2
says "else"|-14
says "elsewhere"|-2
says "embed"|-7
says "embedded"|7
says "emit"|6
says "emits"|19||-9|-3|-4|14
says "empty [code]"|4
says "empty"|6||-23|||23
says "enabled"|-17
says "enables"|-8
says "enabling"|8
says "encoded"|-3
says "encoding"|-8
says "end of"|-8
says "end to"|-9
says "end"|-20||4|-2|-3
says "endpoint"|6|||-2|6|-4
says "endpoints"|||-3|||6
says "enforce"|2
says "engine"||||-2||5
says "engineering"|-17
says "english"|12
says "enhanced"|6
says "enough"|8
says "ensure"|4|||-4|7|-3
says "ensures"|11|||-3|8|-3
says "enter"|-11
says "entire"|11|||-2|-10|12
says "entirely"|19|||-4||7
says "entity"|13
says "entries"|||-11|-3||10
says "entry point"|4
says "entry"|17||-17|-4|25
says "enum"|3
says "enums"|5
says "env var"|-3
says "env vars"|12
says "env"|-10||-13|-5|3|10
says "envelope"|5
says "environment variable"|-2
says "environment"|-9||-4|-4|-3|9
says "environments"|2
says "equivalent"|11
says "error handling"|-4
says "error message"|-3
says "error messages"|-12
says "error"|-15||-22|-9|8|18
says "errors and"|6
says "errors in"|3
says "errors"|10||3|-8|4|3
says "es"|8
says "eslint"|-4
says "especially"|-4
says "established"|-6
says "etc"|15|||-3|-3|5
says "evaluation"|-6
says "even if"|-4
says "even though"|7
says "even when"|-5||||-3|3
says "even with"|4
says "even"|||6||-3
says "event"|18||5|-6|-3|3
says "events"|-4||8|3|-10
says "ever"|-3||3
says "every [code]"|-4||4|-3
says "every session"|-4
says "every"|25||-10||29|-23
says "everything"|-9
says "everywhere"|4
says "exact"|-9||10||-5
says "exactly"|12||11|-8
says "example"|18||-8||21|-15
says "examples"|4
says "except"|7
says "exception"|10
says "exceptions"|11
says "excluded from"|4
says "excluded"|6
says "excludes [code]"|-5
says "excludes"|-2
says "execute"|8
says "executed"|-10
says "execution"|-3||-6|||8
says "exercise"|-5
says "exist in"|-11
says "exist"|-2||8||-11|4
says "existing [code]"|-3||8|||-6
says "existing tests"|11
says "existing"|8||-5|-9|9|4
says "exists in"|-2
says "exists"|||-4|-4|4|4
says "exit"|||-5||-9|15
says "exits"|-6
says "expanded"|7
says "expect"|5
says "expected"|-10
says "expects"|18
says "expired"|3
says "explaining"|5
says "explicit [code]"|5||-6|-3||10
says "explicit"|3||12|-10|-12|11
says "explicitly"|-11||-3|-6|-5|13
says "exploration"|-9
says "exponential"|-8
says "export"|3||-4||7
says "exported"|-3||||-2
says "exports [code]"|6
says "exports"|||-4||4
says "expose"|6
says "exposed"|-3
says "exposes"|4
says "express"|8
says "expression"|2
says "extend"|-11
says "extended"|13
says "extends"|-8
says "extensions"|3
says "external dependencies"|8
says "external"|-3||-8|-3|17|-6
says "extra"|10
says "extracted"|-15
says "extraction"|14
says "extracts"|4
says "f"|36
says "face"|12
says "facing"|14||-13|3|12|-4
says "fact"|7
says "factory"|-8
says "fail with"|-7
says "fail"|-2||-7|-4|-7|14
says "failed"|3
says "fails to"|3
says "fails"|17||-3|-6||4
says "failure"|-12||3|-6|38|-30
says "failures"|-17||-14||-10|23
says "fall back"|-4
says "fall"|5
says "fallback to"|9
says "fallback"|8||15|-4|-9|-4
says "fallbacks"|-3
says "falls"|||-5||-2|8
says "false"|||||-7|6
says "family"|10
says "fast"|||-4|-3|11|-5
says "faster"|3
says "feature"|7||-4|-5|29|-24
says "features"|||8|-3|6|-14
says "feed"|5
says "feedback"|-6
says "feeds"|9
says "feel"|-6
says "fetch"|||8||-3|-3
says "fetches"|5
says "few"|-7
says "field is"|3
says "field"|-8||-9|-6|6|5
says "fields [code]"|-5
says "fields"|-18||-9||5
says "file [code]"|-15
says "file in"|4
says "file is"|-6
says "file"|-10||-6|5|14|-13
says "files [code]"|-3
says "files are"|2
says "files for"|-2
says "files in"|-6
says "files to"|-2
says "files"|-3||-21|14|28|-25
says "filesystem"|16
says "fill"|-11
says "filter"|-6||-3|-4||10
says "filtered"|-9
says "filtering"|9
says "filters"|-3
says "final"|-5
says "find the"|11
says "find"|10||-6|9|-8|2
says "finding"|-2
says "findings"|-13
says "finds"|-11
says "fine"|-11||-11|||10
says "finish"|-8
says "fire"|18||10||-10
says "fired"|-5
says "fires"||||7|-14|10
says "first [code]"|-13
says "first then"|6
says "first"|5||-3|9|-8|6
says "fit"|5
says "five"|5
says "fix [code]"|-8
says "fix is"||||3|-2|2
says "fix it"|-2
says "fix"|-3||-6|16|-15|14
says "fixed by"|30
says "fixed in"|3
says "fixed"|-4||-11|20|-13|6
says "fixes"|-8
says "fixing"|-7
says "fixture"|2|||4|-4|2
says "fixtures"|2||-10|4|-19|24
says "flag"|6||17||-10|-5
says "flagged"|-5
says "flags"|4||-9||4|7
says "flaky"|6
says "flash"|8
says "flexibility"|-11
says "flip"|-6
says "float"|12
says "floor"|-2
says "flow"|-6||3|-6|-6|4
says "flows"|10
says "focus on"|-6
says "focus"|-9
says "focused"|-3
says "folder"|4||-4||14|-10
says "follow up"|-11
says "follow"|-12||||7|-6
says "following"|5
says "follows"|-8
says "font"|3
says "fonts"|-4
says "footer"|13
says "for [code]"|-24||11|-4|-14|6
says "for a"|5|||-2|-16|18
says "for ai"|-7
says "for all"|10||||7|-9
says "for an"|8
says "for any"|-6||3
says "for better"|-8
says "for both"|-6
says "for every"|2||-2|||3
says "for full"|-10
says "for future"|-6
says "for http"|-8
says "for local"|-3
says "for manual"|-6
says "for new"|-7
says "for non"|6
says "for performance"|14
says "for real"|5
says "for single"|17
says "for test"|7
says "for that"|-8
says "for the"|-16||15|-10|-19|9
says "for this"|||-4||-3|5
says "for ui"|-5
says "for unit"|10
says "for user"|4
says "for users"|-3
says "for validation"|4
says "for"|12||14|-29|-4|-3
says "force"|-32
says "forces"|2
says "forget"|5
says "form"|5||-7||9|-3
says "format"|4||6|2|3|-8
says "formats"|-10
says "formatting"|-9
says "forms"|4
says "forward"|-9
says "found"|-12
says "foundation"|-11
says "four"|-9
says "fragile"|12
says "frame"|6||-17|8|-8|18
says "framework"|-18
says "free tier"|5
says "free"|-7||7|3|-6|-7
says "frequency"|-3
says "fresh"|-2||-4|-3
says "friction"|-6
says "friendly"|-5
says "from [code]"|19||-10|-2|13|-6
says "from a"|4||10||-4|-6
says "from an"|-4
says "from scratch"|-4
says "from the"|-14||-5|5|-24|23
says "from this"|-5
says "from to"|-7
says "from"|-3||3|-3|-28|23
says "front"|4
says "frontend"|12||-6||-8|13
says "fs"|-5
says "full [code]"|-7
says "full"|-19||-5|15||-7
says "fully"|-12
says "function"|8||-13|-2|10|6
says "functional"|-12
says "functionality"|-22
says "functions"|10||-13|-3||8
says "further"|5
says "future"|-22||22||-4|-13
says "g"|3
says "game"|-9
says "gap"|3
says "gaps"|-4
says "gate"|6||-6|4||7
says "gated"|-9
says "gates"|-14
says "gateway"|27
says "gating"|-2
says "general"|-4
says "generate"|3||-5||13|-8
says "generated"|6||3||6|-8
says "generates"|10||-3|-4|4
says "generating"|-3
says "generation"|||-6|-4||9
says "generator"|-3
says "generic"|-8
says "genuine"|-4
says "genuinely"|4
says "geometry"|13
says "get"|20||5||-15|6
says "gets"|6||-2|-3||3
says "getting"|-17
says "git"|-6
says "github actions"|4
says "github"|5|||-2|8|-6
says "give"|3
says "given"|-8
says "gives"|5||||-4|8
says "global [code]"|-12
says "global"|-6|||4|-26|19
says "globally"|6
says "go [code]"|-3
says "go"|-6||5|-5|7|-6
says "goal"|4
says "goals"|-7
says "goes"|6
says "going"|-6
says "golden"|4
says "gone"|5
says "good"|-23
says "google"|4
says "got"|-5
says "gotchas"|-15
says "graceful degradation"|-3
says "graceful"|-14
says "gracefully"|-6
says "gradient"|-20
says "green"|17||-10|16|5|-12
says "grep"|5||-4||-9|13
says "group"|-6
says "grouped"|-13
says "grouping"|-9
says "guaranteed"|-9
says "guard"|||-10|-5||14
says "guarded"|-3
says "guards"|4
says "guidance"|-3
says "guide"|6
says "h"|8
says "had"|-16||-4||8
says "half"|3
says "hand"|8|||-2|11|-6
says "handle"|-14||-7|-2|-14|21
says "handler"|15||-13||6|5
says "handlers"|6|||-3|-4|5
says "handles [code]"|4
says "handles"|15||6|-6|4|-6
says "handling and"|-4
says "handling"|-2|||-2|-4|6
says "hang"|-2
says "happens"|6
says "happy"|-10
says "hard"|14||8|8||-11
says "hardcoded"|11||6|9||-11
says "hardened"|9
says "hardware"|-4
says "harness"|-4
says "has a"|3||2||2|-5
says "has no"|||-8|||7
says "has to"|2
says "has"|-3||-11||4|4
says "have [code]"|3
says "have a"|4||6|||-7
says "have been"|-3
says "have no"|-7
says "have to"|-4
says "have"|3||-22||5|15
says "having"|-4
says "head"|-5
says "header"|18||9|-3|3|-10
says "health"|-7
says "held"|-4
says "help"|17
says "helper"|11||-7||6|-2
says "helpers [code]"|7
says "helpers"|||-4||8|-5
says "helps"|2
says "here"|-9||-6|||8
says "hex"|3
says "hidden"|-14
says "hides"|3
says "high"|3
says "higher"|-10
says "highest"|9
says "history"|-19
says "hit"|3||-5||4
says "hits"|3
says "hold"|7
says "home"|-13
says "hook"|-4||-4||-10|14
says "hooks"|||-7||8|-3
says "horizontal"|7
says "host"|||9||-3|-5
says "hosted"|5
says "hot"|10
says "hour"|-5
says "hours"|-10
says "hover"|-3
says "how to"|-8
says "how"|-15|||||-2
says "html"|-14||2||2|-7
says "http"|24||-9||4|5
says "https"|6
says "hub"|-8
says "human"|-9
says "i n"|-4
says "i"|-15||9||-7
says "icon"|-17
says "icons"|-7
says "id [code]"|-7
says "id"|3||5|7|-7|-3
says "ide"|-4
says "identical"|||13||-2|-8
says "identification"|-6
says "identified"|-15
says "identifier"|-4
says "identifiers"|2
says "identify"|-10
says "identity"|11|||-3|-4|10
says "idle"|11
says "ids"|12||-7|||8
says "if [code]"|-10|||-4|-10|12
says "if a"|7||10|-8|-4|3
says "if any"|7
says "if it's"|7
says "if needed"|7
says "if no"|3
says "if the"|-9|||3|2|-4
says "if they"|-10
says "if you"|||||2
says "if"|||6|4|-3|-7
says "ignore"|3
says "ignored"|4
says "ignores"|6
says "image"|3|||15|-10|-8
says "images"|-11||||-3|4
says "immediate"|-4
says "immediately after"|-3
says "immediately"|-4||-4|-3|5
says "immutable"|11
says "impact"|-7
says "impl"|12
says "implement"|-5
says "implementation"|2||28|-3||-24
says "implementations"|-9
says "implemented [code]"|-6
says "implemented in"|-9
says "implemented"|-25
says "implementing"|-6
says "implements"|-3
says "implicit"|-2
says "import [code]"|8||-3||-7|9
says "import from"|7
says "import"|15||-11|-7|2|12
says "important"|-13
says "imported"|7
says "importing"|7
says "imports [code]"|4
says "imports"|5||-6|-3|9|-6
says "improve"|-11
says "improved"|-7
says "improvement"|-5
says "improvements"|-4
says "in [code]"|||-3|4|7|-2
says "in a"|-3||6||-5|-5
says "in addition"|9
says "in all"|-15
says "in an"|-5
says "in any"|4
says "in both"|5
says "in ci"|3
says "in code"|-2
says "in each"|-5
says "in flight"|4
says "in its"|4
says "in memory"|12||9||-6|-4
says "in one"|5||5|2|-11|3
says "in parallel"|-4
says "in phase"|-8
says "in production"|8
says "in progress"|-2
says "in separate"|-5
says "in test"|5
says "in tests"|6||-4||3
says "in the"|5||-33||-3|26
says "in this"|-14||-7|-3|6|5
says "in"|20|||-10|2|2
says "incl"|5
says "include [code]"|-4
says "include"|4||-12|-3||15
says "included"|-4
says "includes [code]"|-5
says "includes"|4||-6|-2||9
says "including [code]"|5
says "including"|-8||-5||3
says "inconsistent"|7
says "incorrect"|-16
says "independent"|-9||15|-3||-11
says "independently"|10||7|||-7
says "index"|-10
says "indicator"|-2
says "indicators"|-6
says "indices"|3
says "individual"|-5
says "infinite"|6
says "info"|-4
says "information"|7
says "infrastructure"|-7
says "init"|-4
says "initial"|-22||-7||-6|12
says "initialization"|8
says "initialize"|9
says "initialized"|-4
says "initially"|7
says "inject"|6
says "inline [code]"|11
says "inline"|28||-17||18|-3
says "inner"|-9
says "input"|7||-10|-2|-9|18
says "insensitive"|3
says "insert"|9||6|6|14|-24
says "inserts"|9
says "inside [code]"|6|||-3|-10|9
says "inside a"|2
says "inside the"||||2
says "inside"|13||-9|-5|-3|11
says "inspect"|-9
says "inspection"|-8
says "install"|-15
says "installed"|-2
says "installs"|-5
says "instance"|29||-10||-13|24
says "instances"|9||-9|7|-9|11
says "instead of"|-16||4|-4|6|-6
says "instead"|5||-4|-9|-7|16
says "instruction"|-7
says "instructions"|3
says "integer"|4
says "integrate"|5
says "integrated"|-16
says "integration tests"|4
says "integration with"|-7
says "integration"|-31||9|-3|18|-24
says "intended"|-7
says "intent"|3
says "intentional"|||6||2|-9
says "intentionally"|7
says "interaction"|-10
says "interactive"|-10
says "interface"|15||9|-2||-8
says "interfaces"|14
says "internal"|24||-7|5|2
says "internally"|-4
says "interval"|-5
says "into [code]"|4||7|||-11
says "into a"|12||-7|-3||12
says "into the"|-8||4|8|6|-16
says "into"|4||5|10||-15
says "invalid"|-7
says "invariant"|4
says "invariants"|31
says "investigation"|-8
says "invisible"|5
says "invocation"|-7
says "invoke"|-9
says "ios"|9
says "ip"|6
says "is [code]"|10||-18|-6|2|19
says "is a"|5||11|-3|-12
says "is already"|3
says "is always"|3||14||-4|-10
says "is an"|5||-2|-2|-2|8
says "is at"|-11
says "is available"|-4
says "is correct"|-4
says "is currently"|3
says "is done"|-2
says "is fine"|-6
says "is missing"|-7
says "is needed"|-4
says "is never"|-5
says "is no"|6
says "is non"|6
says "is not"|-12||6||-3
says "is now"|-13
says "is on"|-7
says "is one"|-11
says "is only"|-5
says "is read"|-4
says "is required"|5
says "is set"|-5
says "is still"|-3
says "is the"|7|||4|7|-4
says "is this"|3
says "is to"|6
says "is used"|-3
says "is what"|15
says "is"|15||33|-9|-18|-10
says "isn't"|||10|||-10
says "issue"|-18||-7|||8
says "issues"|16||5|-3|-14|11
says "it does"|2
says "it doesn't"|-3
says "it for"|3
says "it has"|5
says "it in"|||-3|-3
says "it is"|-4||5|-4||-4
says "it needs"|-6
says "it to"|-15
says "it was"|-5
says "it will"|-3
says "it"|16||-4|4||-2
says "it's a"|2
says "it's"|10||-5|-3|5|4
says "items"|-5
says "iterates"|2
says "iteration"|-16
says "iterations"|-15
says "its [code]"|-14
says "its own"|20||-11||13|-4
says "its"|11||-12|17|9|-9
says "itself"|7||-8|-5|-9|20
says "javascript"|10
says "jest"|-10
says "job"|-13||-4|-3|8
says "jobs"|4
says "js"|22|||-6|-9|13
says "json"||||-3|-11|12
says "jsx"|3
says "just [code]"|4||-4|-2|-5|11
says "just"|-6||6||-4|-2
says "jwt"|-16
says "k"|6
says "kb"|-16
says "keep [code]"|10
says "keep the"|8||3|2|3|-9
says "keep"|27||||17|-17
says "keeping"|15
says "keeps the"|7
says "keeps"|20||11|-5|5|-12
says "kept"|-5
says "key [code]"|-28
says "key"|-19||8|-9|-7|8
says "keyboard"|10
says "keys"|||-9||-11|15
says "keyword"|-9
says "kill"|2
says "kills"|7
says "know"|7
says "knowledge"|-16
says "known"|||-5||-2|9
says "l"|8
says "label"|11||-3||-4|7
says "lack"|-2
says "landed"|-9
says "lands"|-16
says "language"|-2
says "large"|9|||11|-9|-5
says "larger"|-4
says "last"|-8||-4|6|8|-9
says "latency"|-8
says "later"|5||-5|-3||6
says "latest"|-17
says "layer"|9|||-4|26|-22
says "layout"|-11||11||9|-17
says "lazy"|8
says "leak"|-5
says "leakage"|-8
says "learn"|-4
says "learned"|-2
says "left"|-13||6||-3|-3
says "legacy"|23||-5||-3|8
says "length"|8
says "lessons"|-13
says "let the"|4
says "let"|9||-5|2|3
says "lets"|4
says "level [code]"|3||14|||-11
says "level"|22||34|-10|-32|8
says "levels"|-3
says "libraries"|6
says "library"|14||13|-3|-5|-8
says "license"|5
says "lifecycle"|-11
says "light"|-13
says "like [code]"|-7||-10|-4|6|7
says "like"|4||-8||11|-3
says "likely"|-32
says "limit"|7
says "limitations"|-16
says "limiting"|-3
says "limits"|-9
says "line"|||-19|4|15|-3
says "linear"|5
says "lines [code]"|-4
says "lines"|13||19|8|-5|-20
says "link"|-20
says "linked"|-6
says "links"|14
says "lint"|-3
says "list [code]"|3
says "list of"|-6
says "list"|8||-5|-3||11
says "listen"|-14
says "listener"|-5
says "listing"|6
says "lists"|3||-8|-2|4|6
says "literal"|-4
says "live in"|-5
says "live"|||-16|-4|11|5
says "lived"|-4
says "lives in"|-2||-4||8|-3
says "lives"|3||-8||13|-7
says "load bearing"|7
says "load"|9||2|-7|-13|19
says "loaded"|-3|||-3|-11|10
says "loader"|6
says "loading"|3||-7|7|-10|14
says "loads"|11||4||-8
says "local"|-20||-4||9|-5
says "localhost"|-10
says "locally"|11
says "localstorage"|-7
says "location"|-7
says "locations"|4
says "locked"|14
says "locking"|5
says "locks"|4
says "log"|-8||11|-2|9|-18
says "logged"|10
says "logging"|-6
says "logic [code]"|14
says "logic and"|-3
says "logic"|14||-8|-5|-2|9
says "login"|-15
says "logs"|||7|-2|3|-4
says "long"|-2||-10|4|13|-9
says "longer"|-6||-3|-3|5|5
says "look"|8|||-3|3
says "looking"|-6
says "looks"|||4||-6|4
says "lookup"|17||-10||-8|19
says "lookups"|12
says "loop"|-15||||-17|15
says "loops"|2|||-3|-7|11
says "loss"|16
says "lost"|14
says "low"|9
says "lower"|-7
says "lowercase"|13||-4|||6
says "m"|-3
says "mac"|-6
says "machine"|-14
says "made"|-6||-3|-4|-7|14
says "main"|-3|||-2|8|-3
says "maintain"|-5
says "maintainability"|-6
says "maintained"|2
says "maintaining"|-2
says "maintains"|-7
says "major"|-11
says "make"|||-9|-2|18|-9
says "makes it"|6
says "makes"|14||12||-7|-3
says "making"|9
says "manage"|-6
says "managed"|7
says "management"|8||-7|-3|13|-4
says "manager"|3
says "manages"|4
says "managing"|-12
says "mandatory"|25
says "manifest"|-5
says "manual"|-11||8|-4||-4
says "manually"|-4||-3||-8|8
says "many"|-4
says "map"|||16|-5|-4|-6
says "mapped"|9
says "mapping"|11||11|-4||-8
says "maps"|3||-8|8|-7|7
says "marked"|-11
says "marker"|5
says "markers"|-6
says "marks"|-5
says "master"|6
says "match [code]"|-2
says "match the"|3
says "match"|-4||6|3||-9
says "matched"|7
says "matches [code]"|-3
says "matches"||||-2|-5|9
says "matching"|16||||17|-12
says "material"|-2
says "matrix"|-6
says "matter"|-4
says "matters"|-12
says "mature"|-4
says "max"|-20
says "may be"|5
says "may have"|7
says "may not"|-11
says "may"|-6||-9||-8|18
says "mb"|-4
says "mcp"|-8
says "mean"|9||-2||5
says "meaningful"|-6
says "means"|||2|-4
says "measure"|-3
says "mechanism"|3
says "media"|4||4
says "memory files"|-9
says "memory"|-9||9|10|-18|-5
says "merge"|15||-4||20|-15
says "merged"|-16
says "merges"|4
says "message"|11||-5||20|-14
says "messages"|-5|||-2
says "metadata"|-5||5|-4
says "method"|-35||-3|-6|10
says "methods"|-8|||-2|7|-4
says "metrics"|-16
says "mid"|-15
says "middleware"|-2
says "might"|-13
says "migrate"|-8
says "migrated"|-2
says "migration"|14||-5||11|-8
says "migrations"|37
says "min"|-5
says "mini"|-4
says "minimal"|3
says "minimum"|-8
says "minor"|-8
says "minute"|-9
says "minutes"|-5
says "mirror"|13
says "mirrors"|3
says "mismatch"|4
says "miss"|-5
says "missed"|4
says "misses"|-3
says "missing"|-16||-15|-3||19
says "mistakes"|-14
says "mobile"|2
says "mock [code]"|8
says "mock"|23||-12|-5|4|10
says "mocked"|-3
says "mocking"|-6
says "mocks"|3
says "modal"|-7
says "mode [code]"|7
says "mode"||||-3|-14|14
says "model"|-7||4|28|4|-31
says "models"|14
says "modern"|-2
says "modes"|-7
says "modified"|9
says "modify"|18
says "module [code]"|4
says "module level"|6
says "module"|12||-8|-8|-23|28
says "modules"|-4||3||-5
says "moment"|-12
says "mono"|-10
says "more"|-3||2||18|-20
says "most"|-25||||-8|6
says "mostly"|-3
says "motion"|4
says "mount"|5
says "move"|-11
says "moved to"|2
says "moved"|21||6|-5|-11|9
says "ms"|23||-13|-3|2|14
says "multi"|8||5|-3|16|-19
says "multiple"|11||7|3|-4|-6
says "must be"|18||-14|-7|-12|25
says "must handle"|7
says "must have"|9
says "must not"|-2||-4||5|-2
says "must stay"|3
says "must use"|||2||-15|10
says "must"|56||-36|-15|-22|47
says "mutation"|||-5||4|3
says "mvp"|-4
says "my"|-6
says "n"|-3||-11|-3|-7|23
says "name"|-22||||-3
says "named [code]"|5
says "named"|||||6|-8
says "names [code]"|4
says "names"|12||-12|-4|8|6
says "namespace"|-12
says "naming"|-5||||12|-10
says "narrow"|-4
says "native"|14||8||-19|12
says "natively"|5
says "nav"|9
says "near"|2
says "necessary"|-5
says "need [code]"|18
says "need a"|2
says "need for"|-4
says "need to"|-7||-15|-3|21|-5
says "need"|17||-19|-10|11|11
says "needed for"|-7
says "needed to"|-6
says "needed"|4|||-4|8|-5
says "needs [code]"|8
says "needs a"|3
says "needs the"|-12
says "needs to"|-17
says "needs"|-15||||-12|11
says "negative"|-3
says "neither"|-3
says "nested"|19
says "network"|-5|||-2||2
says "neutral"|-4
says "never [code]"|-5
says "never a"|-2
says "never commit"|5
says "never use"|10||-3||8|-3
says "never"|10||-4|-4|32|-25
says "new [code]"|13||20|-2|-10|-5
says "new feature"|-8
says "new features"|-5
says "new tests"|-8
says "new"|17||7|-12|33|-36
says "next"|4|||8|7|-10
says "no [code]"|25||-3||17|-13
says "no code"|-4
says "no external"|-2
says "no longer"|-13
says "no need"|-5
says "no op"|-8
says "no ops"|-3
says "no real"|8
says "no"|17||12|-7|5|-14
says "node"|||10|-4|-10
says "nodes"|-3
says "noise"|9
says "non obvious"|-9
says "non trivial"|-4
says "non zero"|-3
says "non"|17||34||-17|-12
says "none"|-14
says "normalized"|9
says "normally"|6
says "not [code]"|32||-14|-11|31|-14
says "not a"|||4|-5|3
says "not add"|6
says "not an"|-16
says "not as"|-5
says "not auto"|-3
says "not be"|-13
says "not found"|4
says "not have"|4
says "not in"|-11||6||-8|3
says "not just"|-11||-3|4||2
says "not on"|-3
says "not re"|7||3|3||-2
says "not set"|2
says "not the"|6||3|16|-13|-5
says "not use"|-4||7||4|-9
says "not work"|5
says "not yet"|5
says "not"|32||-7|2|20|-18
says "note"|6
says "notes"|-13
says "nothing"|-5||-2|4
says "notifications"|-9
says "now [code]"|-5
says "now uses"|-11
says "now"|-36||32|14|-5|-30
says "npm"|-10
says "null"|-17||5|5|-9
says "number of"|-7
says "number"|-13||-8|-2||10
says "numbers"|5
says "numeric"|-5
says "numpy"|-4
says "o"|3
says "oauth"|9
says "object"|27||-7|-2|-20|27
says "objects"|4|||-2||3
says "observable"|-5
says "observed"|-7
says "obvious"|-17
says "of [code]"|-9|||-2|15|-11
says "of a"|-7
says "of all"|8
says "of any"|-6
says "of concerns"|8
says "of the"|3||-3||-12|11
says "of these"|-4
says "of truth"|15|||-2|16|-13
says "of"|-6||18|-12|-10
says "off"||||6|-10|3
says "offline"|12
says "offset"|15|||8|-6|-4
says "often"|-12
says "old [code]"|8
says "old"|16||-12|-2|-10|25
says "older"|-8
says "omit"|8
says "on [code]"|-6||-3||-3|7
says "on a"|-12||6|-5|-9|7
says "on all"|-9
says "on an"|7
says "on any"|-3
says "on both"|-4
says "on disk"|-2
says "on every"|-13||8||-7
says "on failure"|4
says "on it"|5
says "on its"|5
says "on macos"|-9
says "on one"|5
says "on port"|3
says "on startup"|20
says "on the"|3||28|-12|6|-22
says "on this"|-11
says "on windows"|-6
says "on"|4||17|4|-9|-8
says "onboarding"|-10
says "once the"|-4
says "once"|-12||3|-6|-3|7
says "one [code]"|3||-5|5|5|-5
says "one per"|3
says "one"|7||6|4|-5|-4
says "ones"|5
says "only [code]"|||5|-3|-3
says "only a"|-3
says "only for"|||-6|||9
says "only no"|14
says "only on"|-9
says "only the"|-5|||6|-5
says "only use"|-3
says "only when"|-6||3|-3||2
says "only"|31||6|-7
says "onto"|5
says "op"|-10
says "open [code]"|7
says "open"|-17||4||-5
says "opened"|-3
says "opening"|8
says "opens"|-12
says "operation"|5
says "operations"|10||4|-4|-25|22
says "operator"|10
says "ops"|-7
says "optimistic"|10
says "optimization"|2
says "optimized"|-3
says "option"||||6|3|-6
says "optional [code]"|4
says "optional"|-34||15|-4|-4|-6
says "options"|-6
says "or [code]"|-7||5|3||-13
says "or a"||||-2
says "or any"|-6
says "or other"|-7
says "or similar"|-4
says "or the"|-6||-6|||6
says "or"|7||-36|-17|22|14
says "orchestration"|6
says "orchestrator"|-4
says "order"|7||-11||-6|20
says "ordered"|8
says "ordering"|2
says "organization"|-3
says "organized"|-7
says "original"|-3||5||6|-9
says "originally"|6
says "os"|-6
says "other"|-2||15|-4|-5|-7
says "otherwise"|||-9|8
says "our"|-3||3|-2|5|-6
says "out to"|9
says "out"|||-6|5|5|-4
says "outcome"|8
says "output for"|-3
says "output"|-11||-3||18|-18
says "outputs"|3
says "outside the"|3
says "outside"|8||-7|2|-13|14
says "over [code]"|-6
says "over a"|-12
says "over time"|-3
says "over"|5||11||3|-12
says "overflow"|-5
says "overhead"|-4
says "overlap"|-4
says "overlay"|5
says "override [code]"|6
says "override"|4||||-14|16
says "overrides [code]"|4
says "overrides"|8||-7|||7
says "overview"|-11
says "own [code]"|2||4|5|-11
says "own"|21||-4||5|-3
says "owner"|5
says "ownership"|14
says "owns"|14||16|||-14
says "package"|-16||5|-4|14|-17
says "packages"|-9||17|-3|-17
says "padding"|7
says "page"|16||-10|-5|6|4
says "pages"|||-6||13|-5
says "pair"|11||-8||-3|11
says "palette"|13
says "panel"|11|||||-2
says "parallel"|-20||4||3|-6
says "param"|8||-6|14|-6|-7
says "parameter"|-6||-12|10|2
says "params"|11
says "parent"|14||-11|-4||15
says "parse"|-6|||-5||9
says "parsed"|8
says "parser"|13
says "parses"|-3
says "parsing"|6
says "part of"|-7
says "part"|-7
says "party"|5
says "pascalcase"|-25
says "pass [code]"|5
says "pass the"|-2
says "pass"|-9||4|14|-20|9
says "passed"|-38
says "passes [code]"|-4
says "passes"|-11|||2|-8|5
says "passing"|-14||||-2
says "password"|-6
says "past"|-6
says "paste"|-5
says "patch [code]"|2
says "patch"|7
says "path [code]"|-5
says "path is"|-3
says "path"|-14||-10|-8|-3|15
says "paths in"|-3
says "paths"|14|||3|-8|4
says "pattern [code]"|-6
says "pattern for"|16||11||-3|-6
says "pattern"|12||4|-10|28|-17
says "patterns and"|-11
says "patterns for"|-7
says "patterns"|-40
says "pause"|-5
says "pending"|-13
says "per [code]"|-6
says "per file"|-6
says "per frame"|-7
says "per session"|-3
says "per test"|-8
says "per the"|-14
says "per user"|-3
says "per"|9||23|-5|2|-22
says "perfect"|5
says "performance"|7
says "permission"|5
says "permissions"|4
says "persisted"|7
says "persistence"|11||3|-5|-12|17
says "persistent"|-2
says "persists"|-8
says "phase"|||-12|5||6
says "phases"|-13
says "phone"|7
says "picks"|-5
says "piece"|6
says "pill"|-6
says "pin"|22
says "pinned"|||9|||-5
says "pipeline"|-12||26|-5|-8|-11
says "pixel"|6
says "place"|17||-3|-3||5
says "placeholder"|-3
says "placeholders"|-8
says "places"|8
says "plain [code]"|-9
says "plain text"|14
says "plain"|15|||3|-10|7
says "plan"|-17
says "planning"|5
says "plans"|3
says "platform"|-29
says "platforms"|4
says "play"|-11
says "player"|-10
says "playwright"|-5
says "plugin"|-9||12|-3|-3|-5
says "plus [code]"|-7
says "plus a"|-3
says "plus"|||-5|-4|9|2
says "png"|2
says "point"|-8||8||-5|-7
says "pointer"|-2
says "pointing"|16
says "points"|5||11|-4|11|-18
says "policy"|6
says "poll"|3
says "polling"|-11
says "polls"|-7
says "populated"|13
says "port"|10||-10|-4|-5|17
says "ports"|5
says "positions"|4
says "positive"|-6
says "possible"|6||4|||-5
says "post"|10||14|-4|-12|5
says "postgres"|15
says "postgresql"|12
says "potential"|13
says "potentially"|-6
says "power"|8
says "pr"|||-5|-3|20|-15
says "pre existing"|-7
says "pre"|18||-18||-8|21
says "prefer"|20||-7||12|-6
says "preference"|-6
says "preferences"|-5
says "preferred"|2
says "prefix"|||4||-12|6
says "prefixed"|-4
says "present"|-14||-9|11|4|-4
says "preserve"|-7
says "preserved"|8
says "preserves"|13
says "preset"|-8
says "prettier"|-7
says "prevent"|34||-19|-6|10|14
says "preventing"|-16
says "prevents"|6||10|-3|-7
says "preview"|3
says "previous"|12||15|3|6|-20
says "previously"|10
says "price"|5
says "prices"|6
says "pricing"|-3
says "primary"|16||7|||-12
says "primitives"|6
says "print"|-5
says "prints"|-8
says "prior"|10
says "priority"|-9
says "private"|-3
says "problem"|-12
says "process"|||-3||-16|16
says "processed"|4
says "processes"|-9
says "processing"|14|||||3
says "produces"|16|||-3|2
says "producing"|21
says "product"|4
says "production ready"|-11
says "production"|6||-2||11|-8
says "profile"|4||-4|||4
says "progress"|-5
says "project [code]"|-3
says "project is"|-10
says "project root"|17
says "project structure"|-4
says "project"|-8||-21|||15
says "project's"|-8
says "projects"|4
says "promise"|-4
says "prompt"|-5||2||10|-13
says "prompts"|-10
says "proof"|4
says "prop"|-7
says "propagate"|8
says "proper"|8
says "properties"|2
says "property"|3||-5|-3|4|6
says "props"|-5
says "prose"|5
says "protected"|-11
says "protocol"|11
says "prove"|3
says "proves"|-10
says "provide"|-8
says "provided"|-8
says "provider"|4||-2||5|-3
says "providers"|-4
says "provides"|5||2||5|-8
says "providing"|15
says "provisioning"|-8
says "proxy"|22
says "prs"|-5
says "public api"|-4
says "public"|13||13|-5|5|-11
says "publish"|-6
says "published"|3
says "pull"|-5
says "pure functions"|3
says "pure"|||-6||15|-9
says "purely"|-6
says "purpose"|13||12|||-11
says "push to"|3
says "push"|11||-6|10|7|-11
says "pushed"|-20
says "pushes"|-4
says "pushing"|4
says "put"|5
says "px"|-6
says "pytest"|6
says "python [code]"|-5
says "python"|-2||-7|-3|9|-3
says "q"|3
says "quality"|-15
says "queries"|||8|-2|-8|3
says "query"||||13|-10
says "querying"|-5
says "question"|-16
says "queue"|-4|||-2|10|-3
says "quick"|7
says "quirks"|-11
says "quotes"|7
says "r"|-13
says "raise"|18
says "raises"|7||6|-2|-7
says "raising"|2
says "ran"|-12
says "random"|11
says "range"|||4||-4
says "rate limiting"|-3
says "rate"|-4||8||-8
says "rather than"|||5|-3|15|-15
says "rather"|||8|-4|14|-16
says "ratio"|-10
says "raw [code]"|3
says "raw"|8||-14||16|-4
says "re read"|-15
says "re run"|-14
says "re"|14||-8|24|-11|4
says "reached"|3
says "react"|||-10|-4|3|10
says "reactive"|-19
says "read [code]"|-5
says "read before"|-15
says "read only"|-2
says "read the"|||-3|||3
says "read"|-10||14||-3|-7
says "readable"|6
says "reader"|22
says "reading the"|-2
says "reading"|6||3||-6
says "readme"|10
says "reads [code]"|-3||-7|-4||9
says "reads from"|-9
says "reads"|4||-3|-7|-11|16
says "ready for"|-3
says "ready"|-22
says "real [code]"|-4
says "real time"|7
says "real"|||-11|-6|18
says "reason"|7||-7||10|-3
says "reasoning"|11
says "rebuild"|9
says "receives"|-5
says "recent"|-15
says "recommendations"|-8
says "reconnect"|8
says "record"|-5||-7||12|-2
says "recorded"|10
says "records"|-10||-4||4|2
says "recovery"|7
says "recurring"|8
says "recursive"|10
says "redirect"|-4
says "reduce"|-6
says "reduced"|-6
says "reduces"|8
says "reduction"|-3
says "redundant"|-4
says "ref"|3
says "refactor"|-12
says "refactoring"|-11
says "reference"|11||-6|-3||6
says "referenced"|10||-5|3
says "references"|14
says "reflect"|-4
says "refresh"|7
says "refs"|-6
says "regardless"|-2
says "regenerate"|4
says "regex"|3
says "region"|-15
says "register"|-6
says "registered in"|-3
says "registered"||||-2|-7|7
says "registration"|6
says "registry"|7||-5||2|4
says "regression"|-8
says "regressions"|-5
says "reject"|12
says "rejected"|10
says "rejects"|9
says "related"|-2
says "relative to"|-9
says "relative"|||-9||-5|11
says "release"|-4|||-5|14|-8
says "released"|5
says "releases"|-13
says "relevant"|-4
says "reliable"|7
says "reliably"|4
says "relies on"|-2
says "relies"|-3
says "reload"|6
says "rely"|-3
says "relying"|-12
says "remain"|-11
says "remaining"|-20
says "remains"|17
says "remote"|-9
says "removal"|-3
says "remove the"|-4
says "remove"|7||-3||4
says "removed [code]"|10
says "removed from"|-7
says "removed"|17||14|||-11
says "removes"|3
says "rename"|-8
says "renamed"|-16
says "render"|29|||4|-7|2
says "rendered"|3||3|4|-9
says "renderer"|-3
says "rendering"|||20|-6|-12
says "renders the"|-4
says "renders"|-7||5|-5|9|-6
says "repeat"|-5
says "repeated"|-4
says "replace"|-2
says "replaced"|18
says "replaces"|14
says "replacing"|9
says "reply"|-3
says "repo root"|-3
says "repo"|-9||-10|-5|11|7
says "report"|-7
says "reported"|2
says "reporting"|-13
says "reports [code]"|-4
says "reports"|-12
says "repos"|4
says "repository"|-5
says "representation"|-7
says "request"|11||2||-2
says "requests"|2||5||8|-9
says "require [code]"|8
says "require"|22||11||-4|-5
says "required for"|16||||-5|9
says "required"|28||8||-15|6
says "requires [code]"|11
says "requires"|18|||-9|3|4
says "requiring"|6
says "research"|-5
says "reset"|9|||||4
says "resets"|3||2|-3|3|-3
says "resolve"|9||-5||-8|12
says "resolved"|-13
says "resolves"|-9||||-7|6
says "resource"|-3
says "response"|9||-9||-6|13
says "responses"|-3
says "responsive design"|2
says "responsive"|-8
says "rest api"|-6
says "rest"|-4||11||-4|-6
says "restart"|-16
says "restore"|16|||-5|-10|16
says "restored"|4
says "result"|-18||-2|-2|-3|8
says "results"|18||22|-7|-11|-5
says "resume"|-2
says "retries"|12
says "retry"|4
says "return [code]"|4
says "return a"|6
says "return"|9||-8||8
says "returned"|-2||-3||-7|11
says "returning"|-3||-7||-9|17
says "returns [code]"|-12||-7|-3|2|7
says "returns a"|-6
says "returns the"|-7
says "returns"|2||-5|4|-10|13
says "reusable"|8
says "reuse"|15
says "reused"|9
says "reverse"|-8
says "review"|-30
says "reviewing"|4
says "reviews"|7
says "revisit"|-6
says "rewrite"|-12
says "rewrites"|7
says "rich"|6
says "right"|-25||3|||-4
says "ring"|-5
says "risk"|||-3||-3|7
says "rls"|2
says "robust"|-4
says "role"|-6||-3|6|16|-17
says "roles"|4
says "rollback"|-15
says "root cause"|-9
says "root is"|-11
says "root"|13||8|-2|-7|2
says "rotated"|5
says "rotation"|-4
says "round trip"|-2
says "round"|-18
says "route"|14||2|3||-6
says "router"|-3||-3||-6|10
says "routes"|4||-6||-3|10
says "routing"|-5
says "row"|2|||-4|-8|11
says "rows"|||8|-3|-16|9
says "rule"|18|||-4|17|-13
says "rules and"|5
says "rules"|-18||7|-3|-4
says "run [code]"|-9||-4|||6
says "run in"|-8
says "run tests"|5
says "run with"|7
says "run"|14||-4||5|-4
says "runner"|-6
says "running"|-15|||-7|-23|21
says "runs [code]"|-10
says "runs on"|2
says "runs"|28|||4|-12|3
says "runtime"|5||3||-6
says "rust"|6
says "s [code]"|4||-5||-3|8
says "s"|-6||13|5|-17|4
says "safe"|11||||-6|3
says "said"|-8
says "same [code]"|-8
says "same as"|-7
says "same"|11||-12||14|-4
says "sample"|-8
says "samples"|-7
says "sandbox"|6
says "save"|4
says "saves"|9
says "say"|-8
says "says"|-13||||4
says "scale"|-10
says "scaling"|5
says "scan"|10||16||-9|-9
says "scanning"|7
says "scans"|2
says "scenario"|3
says "scenarios"|-19
says "schema and"|-4
says "schema"|||13|-2|21|-28
says "schemas"|15
says "scope"|-32
says "scoped"||||5|-2
says "scopes"|7
says "score"|-16
says "scoring"|-9
says "scratch"|-3
says "screen"|18||5||8|-15
says "screens"|-5
says "screenshot"|-8
says "script"|9||-7|-3|3|5
says "scripts"|10||-15|-3|10|9
says "scroll"|-3
says "sdk"|12||7||-12|5
says "seam"|-3
says "search"|-11
says "second"|-23||||-3|7
says "seconds"|-8
says "secret"|-6
says "secrets"|-2
says "section"|28||8||9|-19
says "sections"|-7
says "secure"|12
says "security"|-5
says "see [code]"|5
says "see the"|3
says "see"|15||-10||-26|32
says "seed"|15||20||-3|-14
says "seeded"|-3
says "seeds"|-5
says "sees"|-4
says "select"|12||8|7|-8|-5
says "selection"|4
says "selector"|-12
says "self"|19||15||5|-18
says "semantic"|5
says "semantics"|6
says "send"|-5
says "sending"|4
says "sends"|-4||6|-2|-11|6
says "sensitive"|14
says "sent"|-13
says "separate [code]"|4||||6|-2
says "separate"|15||4|-4|-7|7
says "separation of"|7
says "separation"|7
says "sequence"|12||6|2|-7
says "sequential"|-10
says "serialization"|5||5|-7|10|-8
says "serialize"|8
says "series"|-9
says "serve"|8
says "served"|2
says "server [code]"|-8
says "server side"|12
says "server"|-3||-16||-12|28
says "servers"|-18
says "service"|17||-14|2||10
says "services"|7
says "session"|-15||-3|25|-4|-12
says "sessions"|-17
says "set [code]"|-4||-3|||4
says "set in"|-6
says "set of"|-8
says "set to"|15
says "set up"|4
says "set"|2||-11|6|15|-7
says "sets [code]"|3
says "sets"|15||-7|-4|10
says "setting"|3
says "settings"|6||-4||17|-14
says "setup"|-23|||-3|2
says "sha"|14
says "shape"|-7||-8|6|10|-5
says "shapes"|11
says "share the"|-9
says "share"|-5||-5|||6
says "shared across"|3
says "shared"|8||19|-4|-7|-7
says "shell"|5||-8||-8|14
says "shift"|12
says "shipped"|-8
says "ships"|7
says "short"|10|||2
says "shot"|-4
says "should be"|-3||12||-3|-7
says "should have"|-5
says "should not"|6
says "should"|-8||10|-6|11|-16
says "show"|-13
says "showed"|-11
says "showing"|-6
says "shown"|-8
says "shows [code]"|-6
says "shows up"|6
says "shows"|-25
says "sibling"|-4
says "side effects"|-4
says "side"|20||11||-10
says "sign"|13
says "signal"|-17
says "signals"|-12
says "signature"|8|||-2|-6|10
says "silent"|11||-3||-4|7
says "silently"|35||-11||-12|21
says "similar"|-3
says "simple"|-16
says "simpler"|4
says "simplicity"|-3
says "simplify"|3
says "since the"|5
says "since"|||-12|8|18|-9
says "single [code]"|-2
says "single source"|10
says "single"|11||12|-2|7|-19
says "singleton"|44||28|6|-12|-18
says "sit"|-4
says "site"|||6|-3|5|-8
says "sites"|4
says "sits"|-2
says "size"|-6||12|15||-27
says "sizes"|8
says "skill"|-12
says "skip"|6||6|4|-11|2
says "skipped"|6
says "skipping"|-4
says "skips"|20||-3|15|-9|-2
says "slice"|-4
says "slots"|-16
says "slow"|3
says "slower"|-7
says "slug"|8
says "small"|-7||14|-2|-8|-3
says "smaller"|-9
says "smooth"|12
says "snapshot"|-8
says "snapshots"|-3
says "so [code]"|8||-2|3|-6|7
says "so a"|-7||-5|-2|8
says "so it"|-11||-5||-8|11
says "so that"|-15
says "so the"|17||-7|16|-6
says "so they"|-11
says "so"|-10||6|6|-10
says "social"|-3
says "socket"|-10
says "soft"|3
says "software"|-5
says "solid"|3
says "solution"|16
says "solutions"|6
says "some"|4||5||-5|2
says "something"|-7
says "sometimes"|8
says "sorted"|2
says "sorting"|-3
says "source files"|-9
says "source of"|15|||-2|16|-13
says "source"|6|||-4|11|-6
says "sources"|13
says "space"|15|||14|-4|-11
says "spawn"|3
says "spec"|-5||14|-3|-6|-8
says "special"|7
says "specific"|-10||5|-4|6|-8
says "specs"|12
says "speed"|23
says "split [code]"|-8
says "split"|||9|3|21|-30
says "splitting"|3
says "sql"|15
says "sqlite"|5
says "src"|-7
says "sse"|-10
says "stack"|-15
says "stage"|6||-3||7
says "staging"|-10
says "stale"|||-8|9|2|-4
says "standalone"|4||-6||10|-3
says "standard"|||4|-3|3|-6
says "start"|||-7|2|5|2
says "starting"|-6
says "starts"|10||-4|10|-10|5
says "startup"|6||14|-3|-15|4
says "state [code]"|-6
says "state and"|-8
says "state in"|12
says "state management"|-12
says "state"|-2||43|-5|-11|-23
says "static"|20||-4||6|-4
says "status and"|5
says "status"|-17||||11|-14
says "stay"|16||15|||-14
says "stays"|18||8|||-9
says "stderr"|12
says "stdout"|2
says "step"|-9||4|-3|10|-9
says "steps"|-11
says "still"|-7||16|8|-19|-3
says "stop"|-7
says "stops"|13
says "storage"|-13
says "store"|30||8||-6
says "stored as"|9
says "stored in"|-4
says "stored"|11||20|-5|-7|-8
says "stores"|15||-5|||10
says "strategies"|-4
says "strategy"|9
says "streaming"|-7
says "streams"|7
says "strict"|6
says "string [code]"|-4
says "string"|||-11|-4|-8|21
says "strings"|17||-10||16|-8
says "strip"|-10
says "stripped"|5
says "strips"|19
says "strong"|3
says "struct"|-9
says "structural"|-6
says "structure"|-24|||-3|9|-6
says "structured"|2
says "structures"|-8
says "stub"|-4
says "stubs"|5
says "stuck"|-7
says "style"|-3||-13|-3|3|10
says "styles"|7
says "substring"|3
says "success"|6|||-5|7|-4
says "successful"|-11
says "successfully"|-3
says "such as"|-5
says "such"|3
says "sufficient for"|9
says "sufficient"|12
says "suffix"|8
says "suggest"|-4
says "suite"|12||-9||10
says "summaries"|-6
says "summary"|-15
says "supabase"|-9
says "support for"|-11
says "support"|-7||11|-2|-8
says "supported"|-3
says "supports"|-15
says "surface"|-10||||11|-11
says "surfaced"|-8
says "surfaces"|-8
says "survive"|11
says "suspect"|10
says "svg"|17
says "swap"|-6
says "sweep"|-9
says "switch"|15
says "switched"|32
says "switches"|9
says "switching"|-8
says "symlink"|4
says "sync"|22||-6|-4|6|7
says "synced"|-7
says "syntax"|-5
says "synthetic"|6
says "system"|-26||6|-5|5|-5
says "t"|4
says "tab"|-17
says "table"|13||13|-8||-8
says "tables"|18||-4|-5|5|4
says "tabs"|2
says "tag"|10||-7|-3|19|-8
says "tags"|-6||6|-2||-6
says "tailwind"|5
says "takes"|5||-9||15|-5
says "tap"|3
says "target"|-8||-2|-3|-4|7
says "targeted"|-7
says "task is"|5
says "task"|-32||12|-3|-3|-7
says "tasks"|-10
says "team"|-3
says "teardown"|-3
says "tech stack"|-8
says "tech"|-17
says "technical"|4
says "temp"|4
says "templates"|6
says "temporary"|8
says "term"|-6
says "terminal"|-9
says "termination"|12
says "terms"|9
says "test [code]"|-12
says "test coverage"|4
says "test file"|13
says "test for"|-15
says "test that"|7
says "test"|||-22|-10|10|6
says "testable"|2
says "tested"|13
says "testing and"|-4
says "testing"|-11||-7|-2|-6|13
says "tests [code]"|-5
says "tests are"|-4
says "tests for"|-36
says "tests in"|-19
says "tests must"|11||-4||-6|8
says "tests need"|-3
says "tests pass"|10
says "tests passing"|-5
says "tests that"|14||-5|||5
says "tests to"|-10
says "tests with"|-5
says "tests"|8||-17|-14|21|-9
says "text and"|-8
says "text"|3||-5|-2|5
says "than a"|6
says "than"|||7||11|-18
says "that [code]"|3||-6|6
says "that does"|-6
says "that has"|4
says "that is"|-6||-6||4|3
says "that must"|-7
says "that needs"|3
says "that only"|-10
says "that runs"|3
says "that should"|-3
says "that the"|-7||5||2|-8
says "that we"|-3
says "that would"|-3
says "that"|6||-12|-16|24|-12
says "that's"|-9||4||-3
says "the [code]"|-2||15||-21|4
says "the action"|-8
says "the actual"|-3||2||-14|11
says "the api"|-14
says "the app"|9|||4|-6|4
says "the application"|-6
says "the binary"|-2
says "the branch"|-10
says "the call"|-3
says "the change"|2
says "the cli"|-7
says "the client"|-5
says "the code"|-11
says "the codebase"|-7
says "the component"|10
says "the content"|-9
says "the core"|4
says "the correct"|5
says "the current"|-3||5|7||-7
says "the data"|15
says "the database"|11
says "the db"|-6
says "the default"|12||||-2|5
says "the direct"|5
says "the end"|-8
says "the entire"|16||2||-10|9
says "the env"|-6
says "the error"|-6
says "the exact"|-6
says "the existing"|||4|||-4
says "the expected"|-2
says "the failure"|-4
says "the file"|-13|||3
says "the final"|-9
says "the first"|-7||-6|||4
says "the fix"||||3
says "the format"|2
says "the frontend"|5
says "the full"|-4||||-8|4
says "the github"|-2
says "the hook"|-4
says "the implementation"|6
says "the json"|-7
says "the last"|6
says "the latest"|-7
says "the list"|4
says "the local"|-6||||-4|7
says "the loop"|3
says "the main"|3
says "the map"|-2
says "the model"|9
says "the module"|4
says "the most"|3
says "the native"|5
says "the new"|-13|||3|-3
says "the next"|-10||||7|-8
says "the old"|6||-8||-9|18
says "the only"|||-3||11|-8
says "the original"|10|||2|10|-9
says "the other"|7
says "the output"|5
says "the page"|4
says "the parent"|5
says "the pattern"|-4
says "the per"|5
says "the phase"|-4
says "the pipeline"|-4
says "the plan"|-21
says "the pre"|3
says "the previous"|14
says "the primary"|-6
says "the process"|-6
says "the project"|-34
says "the project's"|-5
says "the prompt"|-10
says "the public"|6
says "the raw"|2
says "the real"|4|||-3
says "the relevant"|8
says "the repo"|-13
says "the rest"|-8
says "the result"|-11
says "the right"|-5
says "the root"|-6
says "the same"|10||-14||8|3
says "the second"|-7
says "the server"|||-2|5|-2
says "the service"|-9
says "the session"|-2
says "the shared"|-3
says "the single"||||-3|6|-3
says "the spec"|-9
says "the specific"|-12
says "the system"|3
says "the task"|-12
says "the test"|26||-8|-4|3|5
says "the time"|-12
says "the title"|-6
says "the two"|||-4||2
says "the ui"|-5
says "the user"|-44||7|-4|4|-6
says "the user's"|2
says "the value"|7
says "the whole"|-12||-3|4
says "the work"|4
says "the worker"|3
says "the working"|-2
says "the wrong"|4
says "the"|5||8|18||-15
says "their own"|-3
says "their"|||-5|-6|8
says "them as"|2
says "them into"|7
says "them to"|-8
says "them"|19||13|5|15|-29
says "theme"|-4
says "then [code]"|8||-5|||2
says "then"|7||6||-15|7
says "there are"|-9
says "there is"|||-11|||8
says "there"|-7||-13|-2|6|6
says "there's"|-5
says "therefore"|5
says "these are"|10
says "these"|||-20|-3|9|8
says "they"|-17||-6|-4|15|-6
says "they're"|-9
says "thin"|18
says "thing"|-8
says "things"|-15
says "this before"|-8
says "this ensures"|5
says "this file"|-24
says "this is"|-4||8|-4|4|-7
says "this means"|4
says "this project"|-4||-3||6|-5
says "this project's"|-5
says "this was"|6
says "this"|-6||21|10|-6|-20
says "those are"|-12
says "those"|-9||-3|||5
says "though"|3
says "thread safe"|4
says "thread"|7||8|4|-8|-2
says "three"|-7||-3||6
says "through [code]"|-4||4|-4|15|-12
says "through a"|-11
says "through the"|||-2|||5
says "through"|5||29|-15|4|-17
says "throughout"|8
says "throwing"|6
says "throws [code]"|9
says "throws"|4||-6|||3
says "tick"|7||-4||-4|7
says "tier"|-7
says "tight"|-7
says "time a"|-4
says "time and"|4
says "time"|-18||4|4|-7|-3
says "timeout"|2||16|||-13
says "timer"|11
says "timers"|-5
says "times"|-4||7|-2|5|-8
says "timestamp"|-6
says "timestamps"|11
says "timezone"|7
says "timing"|13
says "tiny"|6
says "title"|5
says "to [code]"|2||7||-6|5
says "to a"|8||-5
says "to add"|-11
says "to all"|4
says "to an"|5
says "to any"|-8
says "to avoid"|2||25|-5|-10|-6
says "to be"||||||3
says "to call"|-5
says "to check"|3
says "to do"|4
says "to enable"|-9
says "to end"|-7
says "to find"|8
says "to fix"|6
says "to github"|-3
says "to handle"|-8
says "to identify"|-7
says "to include"|-10
says "to its"|-7
says "to keep"|3
says "to main"|-3
says "to maintain"|-6
says "to make"|19
says "to manage"|3
says "to one"|4
says "to prevent"|19||-11|-5|12|4
says "to provide"|-12
says "to re"|-5
says "to reflect"|-3
says "to run"|-5||9|5|-11|-5
says "to set"|-12
says "to store"|14
says "to test"|-9
says "to the"|-12||-13|-11|7|14
says "to update"|-4
says "to use"|6||3||-6|4
says "to verify"|5
says "to work"|4
says "to"|||28||-19|-9
says "toast"|-11
says "today"|5
says "together"|11||8||-3|-5
says "toggle"|-7
says "token"|-2||-3|15|-13|6
says "tokens"|||-6|8|2|-4
says "too"|-3||19|-6|7|-19
says "tool"|-13||||8|-11
says "toolchain"|2
says "tooling"|-17
says "tools"|5||-9|-2|13|-4
says "top level"|-5||13|-2|-3|-6
says "top"|-9||22|-4|-6|-10
says "total"|-13
says "touch"|-4
says "touched"|-3
says "touches"|7||-8|3||5
says "touching"|-14
says "trace"|-12
says "track"|-19
says "tracked"|6
says "tracker"|3
says "tracking"|-17
says "tracks"|-15
says "trade"|-5
says "trait"|-9
says "transactions"|7
says "transfer"|2
says "transform"|-3
says "transient"|12
says "transition"|8
says "transitions"|22
says "translation"|7
says "transparent"|17
says "transport"|-9
says "traversal"|-4
says "treat"|5||2
says "treats"|6||-3|-2||8
says "tree"|-6||17|-3||-10
says "tries"|3
says "trigger"|||-5|-3|9
says "triggered"|-14
says "triggers"|-4|||-3|-10|10
says "trivial"|-5
says "true"|-10||||-4|4
says "truth for"|14
says "truth"|16|||-3|16|-11
says "try"|4
says "trying to"|11
says "trying"|11
says "ts"|-7
says "ttl"|-7
says "tui"|12
says "tuning"|3
says "turn"|-9
says "twice"|-11
says "two separate"|8
says "two"|18||4||-14|9
says "type"|-27||-7|-6|-11|21
says "typed"|9||-9|-3|21|-9
says "types in"|4
says "types"|18||-17||-14|31
says "typescript"|-6
says "ui"|18||7|-10|12|-17
says "unavailable"|19
says "unchanged"|16|||-2|-4|5
says "uncommitted"|-9
says "undefined"|-11
says "under [code]"|3||-2||-3|3
says "under a"|7
says "under"|||-9|6||5
says "understand"|-5
says "understanding"|-12
says "unexpected"|4
says "unified"|17
says "uniform"|4
says "union"|-3
says "unit test"|24
says "unit tests"|-27
says "unit"|||-8|7|6|-5
says "unknown"|-5
says "unless the"|-3
says "unless"|-6||-10|-3|10
says "until the"|-3
says "until"|-8||17|11|-8|-17
says "untouched"|6
says "unused"|-13
says "up to"||||-2|6|-4
says "up"|-15||4|-3|-9|8
says "update the"|19||-7||6
says "update"|22||-8|-7|11|-4
says "updated [code]"|10
says "updated to"|-3
says "updated"|-8||14|-8||-4
says "updates"|-9||-9||17|-9
says "updating the"|5
says "updating"|2||-4||-3|8
says "upgrade"|-8
says "upload"|-15
says "uploads"|-5
says "upstream"|-3
says "url"|6||7||-11|3
says "us"|5
says "usage"|-14
says "use [code]"|10||-20|-17|27|-10
says "use a"|-8||10|-4|6|-9
says "use case"|-7
says "use it"|-5
says "use the"|12|||-5|5|3
says "use this"|-6
says "use"|61|||-27|21|-15
says "used [code]"|-14
says "used as"|-9
says "used by"|8||10|-2|-3|-2
says "used for"|-4
says "used in"|-4
says "used to"|-4
says "used"|-12||-11|13|9|-9
says "useful"|-4
says "user explicitly"|-5
says "user facing"|10
says "user has"|-8
says "user is"|-3
says "user to"|-4
says "user wants"|7
says "user"|-9||16||15|-29
says "user's"|7
says "users can"|3
says "users"|-9||12|-3|-5|-8
says "uses [code]"|-21||-10|9|-7|10
says "uses a"|10
says "uses the"|8
says "uses"|24||-9|13|-14|13
says "using [code]"|6|||-5|-7|13
says "using the"|-2|||4||-4
says "using"|30||14|-6|-8|-2
says "uuid"|5
says "ux"|-3
says "v"|-7||9|-4|-11|8
says "valid"|4||-10|7|-5|10
says "validated"|16||3|-4|6|-3
says "validates"|-5
says "validation and"|-9
says "validation"|-3|||-4|7
says "value not"|2
says "value"|5||-12|20||-3
says "values [code]"|5
says "values and"|-6
says "values are"|3
says "values"|29||-27|-4|4|20
says "var"|6||-7|-2|-7|18
says "variable"|16|||-3|4
says "variables"|-9||-6||4
says "variant"|-4
says "variants"|-3
says "varies"|8
says "various"|-9
says "vars"|11||-8|-3||4
says "venv"|5
says "verbatim"|14|||||3
says "vercel"|12
says "verification"|-22
says "verified"|-21||-3||-3|7
says "verifies"|5
says "verify the"|-6
says "verify"|-6||-13|-6|8|8
says "version [code]"|-7
says "version"|22||6|-8|3|-8
says "versioned"|10
says "versioning"|13
says "versions"|-8
says "very"|3
says "via [code]"|11||-7|-5||6
says "via the"|-13|||-3
says "via"|||-7|-16|11|4
says "view"|-10
says "viewport"|4
says "views"|12
says "virtual"|3
says "visibility"|-4
says "visible"|-3|||8||-6
says "visual"|7||-13|7|17|-11
says "visualization"|-2
says "vite"|-7
says "vitest"|-7
says "volume"|-4
says "vs"|-7||-2||-3|7
says "wait for"|-6
says "wait"|-4||-8||-3|9
says "waiting"|-3
says "waits"|5
says "walk"|2
says "wall"|8
says "wants"|3
says "warning"|||3|||3
says "warnings"|6
says "was [code]"|-4
says "was a"|-3
says "was added"|-4
says "was already"|5
says "was never"|-6
says "was not"|-5
says "was removed"|8
says "was the"|-2
says "was"||||17|-3|-11
says "wasn't"|-3
says "watch"|-13
says "wave"|-11
says "way to"|-3
says "way"|14||-3|-2|11|-6
says "we can"|-7
says "we"|16||-5|-4|17|-18
says "web"|7
says "webhook"|-13
says "websocket"|-7
says "well"|-11
says "went"|-4
says "were"|-8||-3|-4|9
says "what it"|-5
says "what"|-19||3
says "what's"|-13
says "whatever"|4
says "when [code]"|-6|||-8||9
says "when a"||||-2|9|-7
says "when adding"|10||-7|-2|20|-13
says "when building"|-4
says "when no"|-8
says "when running"|6
says "when testing"|5
says "when the"|-4|||-3|4
says "when using"|-6
says "when"|16||||7|-5
says "whenever"|10||-8|-3||10
says "where a"|-4
says "where the"|4||-3|4|-2
says "where"|-7||-4|2|9|-7
says "whether the"|12
says "whether"|5||-4||-5|11
says "which is"|-5|||4||-2
says "which"|||-14||-20|36
says "while the"|4
says "while"|22||9|-5|-12|5
says "white"|9
says "who"|-4
says "whole"||||3||3
says "whose"|15||-6||10
says "why [code]"|4||12|-3||-7
says "why a"|8
says "why the"|10||2||3|-3
says "why these"|-5
says "why user"|-9
says "why"|6||5|-9|-6|8
says "widget"|-8
says "widgets"|-2
says "width"|3
says "will be"|9||3|-2||-4
says "will fail"|-2
says "will need"|16
says "will use"|12
says "will"|36||-13|-9|-12|25
says "window"|14|||4||-2
says "windows"|4
says "wins"|-3
says "wired"|-10
says "wiring"|-5
says "with [code]"|6||-19|-9|-4|22
says "with a"|16||5|10|-11|-3
says "with all"|-13
says "with an"|9||-3|8|10|-12
says "with auto"|-13
says "with different"|-6
says "with explicit"|-9
says "with full"|-8
says "with new"|-4
says "with no"|-10|||-2|-9|8
says "with optional"|-3
says "with proper"|-11
says "with status"|3
says "with the"|16||-8|12|-5
says "with zero"|-11
says "with"|-6||-13|-4|4|6
says "within [code]"|-15
says "within the"|-7
says "within"|-10||-9|-4|-9|22
says "without the"|2
says "without this"|11
says "without"|13||8|30|-14|-15
says "word"|-20
says "words"|-8
says "work for"|5
says "work"|-9||-10|-2||9
says "workaround"|-4
says "worked"|11
says "worker"|6||36|-6|-14|-15
says "workers"|10||8|||-9
says "workflow"|-15
says "workflows"|-6
says "working directory"|-4
says "working"|-28||||3
says "works on"|10
says "works with"|-10
says "works"|-6||-5|-2|-21|26
says "workspace"|-4
says "worktree"|-12
says "worth"|-17
says "would be"|-6
says "would need"|4
says "would"|15||23|-5||-20
says "wrap"|18||-13|-3|14
says "wrapped in"|6
says "wrapped"|6||4||4|-8
says "wrapper"|5||-3||14|-12
says "wrapping"|7
says "wraps"|8
says "write a"|4
says "write to"|-6
says "write"|25||11|14|-17|-4
says "writer"|5
says "writes"|13||-11||-2|19
says "writing"|4||-5|-4|9|-6
says "written"|-5||-4|-4|10|-5
says "wrong"|-34||-14|10||4
says "x"|3||5|-3|-9|7
says "y"|-2
says "yaml"|18
says "yes"|-8
says "yet"|-18||7||6|-14
says "you need"|-3
says "you"|-7||2|-6||4
says "your"|6
says "youtube"|14
says "zero"|27||14|-5|5|-14
says "zod"|-3
says "zone"|-7
says "zoom"|-2
says "zustand"|26
says how something behaves|21||27|-31|-21|10
says how something behaves in a summary|135||65|-122|-9|72
sets a limit or an order|29||-47|42|3|16
sets a limit or an order in a summary|7||-62|-33|50|42
shouts a rule|40||-13|-3|-49|54
speaks of a decision in a summary|12||79|-17|-60|-32
states a cause|30||-12|11|-42|35
states a cause in a summary|82|||27|-91|29
states a purpose|17||7|-18|23|-17
states a purpose in a summary|2||8|13|-14|-38
states a standing rule|58||-12|3|8|-4
states a standing rule in a summary|165||-146|-31|147|37
the README has 25% of its words||9
the README has 35% of its words||-3
the README has 45% of its words||7
the README has 55% of its words||7
the README has 70% of its words||2
the rest of its lesson averages log-odds of -1 or more||-8
the rest of its lesson averages log-odds of 0 or more||25
the rest of its lesson averages log-odds of 1 or more||15
the rest of its memory averages log-odds of -1 or more||-4
the rest of its memory averages log-odds of 0 or more||11
the rest of its memory averages log-odds of 1 or more||-24
the rest of its note averages log-odds of -1 or more||-9
the rest of its note averages log-odds of 0 or more||-8
the rest of its note averages log-odds of 1 or more||20
the rest of its section averages log-odds of -1 or more||5
the rest of its section averages log-odds of -2 or more||24
the rest of its section averages log-odds of 0 or more||-9
the rest of its section averages log-odds of 1 or more||-5
`
