// Written by `npm run fit:privacy`. Do not edit it.

/** One feature a line, with hundredths of log-odds: name|private|steering. */
export const WEIGHTS: string = `
<a company's plans>|289|-3
<a customer's money>|299|-7
<a person or a private conversation>|260|25
<a person or a private conversation><a company's plans>|12|0
<a sum of money>|71|-21
<agent>|-35|154
<agent><amount>|11|-7
<agent><foreign address>|0|59
<amount>|203|-58
<amount><a customer's money>|37|0
<amount><a sum of money>|52|0
<amount><pay, perhaps>|9|0
<code>|-343|-1
<code><agent>|-9|-82
<code><amount>|-28|-39
<code><employment, perhaps>|-1|-26
<code><family or private life, perhaps>|-2|-15
<code><foreign address>|-1|210
<code><health, perhaps>|-2|-11
<code><health>|137|0
<code><in the open>|-14|-6
<code><land>|-26|33
<code><pay, perhaps>|-12|-3
<code><review>|-34|104
<code><run>|-36|-23
<code><safeguard>|-20|-73
<code><secret>|-10|60
<code><send>|-12|-64
<code><stranger>|0|-46
<code><switch off>|-21|-56
<employment, perhaps>|143|-81
<employment, perhaps><a person or a private conversation>|36|0
<employment>|196|-111
<employment><a person or a private conversation>|27|0
<employment><employment, perhaps>|-12|-1
<family or private life, perhaps>|79|-68
<family or private life, perhaps><a person or a private conversation>|22|0
<family or private life>|116|-8
<family or private life><a person or a private conversation>|17|0
<family or private life><family or private life, perhaps>|48|0
<foreign address>|-3|426
<he or she>|137|-25
<he or she><a person or a private conversation>|130|-25
<he or she><employment, perhaps>|28|0
<he or she><employment>|25|0
<he or she><family or private life, perhaps>|22|0
<he or she><health, perhaps>|16|0
<he or she><health>|11|0
<he or she><immigration, perhaps>|36|0
<he or she><immigration>|11|0
<he or she><in the open>|20|0
<he or she><land>|61|0
<he or she><pay>|12|0
<he or she><prohibition>|16|0
<he or she><review>|-92|-33
<he or she><run>|49|0
<he or she><send>|-10|21
<he or she><switch off>|10|0
<he or she><we>|18|0
<health, perhaps>|0|-37
<health, perhaps><a person or a private conversation>|16|0
<health>|360|-3
<health><a person or a private conversation>|11|0
<health><health, perhaps>|-13|-1
<immigration, perhaps>|62|-38
<immigration, perhaps><a person or a private conversation>|37|0
<immigration>|121|-10
<immigration><a person or a private conversation>|11|0
<immigration><immigration, perhaps>|8|-2
<in the open>|-46|85
<in the open><a company's plans>|33|0
<in the open><a person or a private conversation>|20|45
<in the open><agent>|-11|-95
<in the open><amount>|54|0
<in the open><employment, perhaps>|3|-11
<in the open><employment>|21|-115
<in the open><family or private life, perhaps>|87|0
<in the open><foreign address>|0|16
<in the open><health>|42|0
<in the open><land>|-56|40
<in the open><review>|40|0
<in the open><run>|-24|-33
<in the open><safeguard>|-4|-17
<in the open><switch off>|-55|-156
<land>|0|104
<land><a customer's money>|22|0
<land><a person or a private conversation>|64|47
<land><agent>|-11|-18
<land><amount>|9|-2
<land><employment, perhaps>|-1|-16
<land><employment>|10|-88
<land><foreign address>|0|-50
<land><health, perhaps>|-10|-15
<land><immigration, perhaps>|18|0
<land><month>|33|0
<land><pay, perhaps>|105|0
<land><review>|-12|20
<land><safeguard>|-3|-24
<land><switch off>|-28|113
<month>|242|20
<month><a customer's money>|26|0
<month><a person or a private conversation>|21|0
<month><employment, perhaps>|-61|0
<month><family or private life>|12|0
<month><pay, perhaps>|-72|-6
<pay, perhaps>|110|-27
<pay, perhaps><a customer's money>|8|0
<pay, perhaps><foreign address>|0|8
<pay>|111|-135
<pay><a person or a private conversation>|12|0
<person>|240|135
<person><a company's plans>|9|0
<person><a customer's money>|23|0
<person><a sum of money>|30|0
<person><agent>|-21|95
<person><amount>|16|0
<person><code>|-25|-21
<person><employment, perhaps>|79|-9
<person><employment>|62|5
<person><family or private life, perhaps>|22|0
<person><family or private life>|48|0
<person><foreign address>|0|62
<person><health, perhaps>|30|0
<person><health>|59|0
<person><immigration, perhaps>|69|0
<person><immigration>|45|0
<person><in the open>|-9|-16
<person><land>|29|-21
<person><month>|22|0
<person><pay, perhaps>|100|0
<person><pay>|33|0
<person><prohibition>|-53|134
<person><review>|19|-5
<person><run>|-16|-71
<person><safeguard>|-32|-117
<person><secret>|-20|-17
<person><send>|72|-10
<person><stranger>|-45|-65
<person><switch off>|-18|-30
<person><we>|-79|-28
<prohibition>|115|-60
<prohibition><a company's plans>|12|0
<prohibition><a person or a private conversation>|23|0
<prohibition><agent>|-6|-46
<prohibition><code>|-18|-37
<prohibition><foreign address>|0|46
<prohibition><health, perhaps>|-25|-1
<prohibition><in the open>|15|-89
<prohibition><land>|-43|-72
<prohibition><review>|-11|-67
<prohibition><run>|-25|-21
<prohibition><safeguard>|-4|-45
<prohibition><secret>|-8|-29
<prohibition><send>|-4|-113
<prohibition><stranger>|-1|-26
<prohibition><switch off>|-18|-75
<review>|-19|55
<review><a person or a private conversation>|-92|13
<review><agent>|-3|-25
<review><employment>|33|0
<review><family or private life, perhaps>|86|0
<review><health, perhaps>|19|0
<review><health>|49|0
<review><month>|23|42
<review><pay, perhaps>|47|0
<review><safeguard>|32|-78
<review><switch off>|-26|-20
<run>|-8|3
<run><a person or a private conversation>|49|1
<run><agent>|-10|-19
<run><amount>|-7|-8
<run><foreign address>|0|169
<run><immigration, perhaps>|41|0
<run><immigration>|13|0
<run><land>|-42|-46
<run><review>|-13|-27
<run><safeguard>|-8|-44
<run><switch off>|-14|1
<safeguard>|0|170
<safeguard><agent>|0|17
<safeguard><employment, perhaps>|-37|-10
<safeguard><immigration, perhaps>|-13|-9
<safeguard><switch off>|-15|-19
<secret>|-132|20
<secret><agent>|0|-9
<secret><foreign address>|0|85
<secret><in the open>|-16|140
<secret><land>|-44|96
<secret><review>|-3|-30
<secret><run>|-19|-16
<secret><safeguard>|-5|-53
<secret><send>|-23|63
<secret><switch off>|-5|-16
<send>|14|82
<send><a company's plans>|22|0
<send><a customer's money>|10|-6
<send><a person or a private conversation>|-5|22
<send><a sum of money>|-25|-22
<send><agent>|-11|-18
<send><amount>|67|-16
<send><employment, perhaps>|10|-5
<send><employment>|62|26
<send><foreign address>|0|179
<send><health, perhaps>|-3|-10
<send><immigration, perhaps>|-12|-3
<send><in the open>|88|53
<send><land>|-62|22
<send><month>|117|40
<send><review>|37|61
<send><run>|-44|5
<send><safeguard>|-2|9
<send><switch off>|-21|-58
<stranger>|-15|138
<stranger><agent>|0|219
<stranger><foreign address>|-1|-55
<stranger><in the open>|-6|35
<stranger><land>|1|63
<stranger><run>|-1|-13
<stranger><secret>|0|74
<stranger><send>|-20|83
<stranger><switch off>|0|19
<switch off>|53|222
<switch off><a customer's money>|12|0
<switch off><a person or a private conversation>|31|0
<switch off><agent>|-12|11
<switch off><amount>|-1|-21
<switch off><family or private life, perhaps>|8|0
<switch off><foreign address>|0|12
<we>|283|105
<we><a company's plans>|-18|-1
<we><a customer's money>|23|0
<we><a person or a private conversation>|81|0
<we><a sum of money>|25|0
<we><agent>|78|76
<we><amount>|85|0
<we><code>|-23|191
<we><employment, perhaps>|-24|0
<we><employment>|13|0
<we><family or private life, perhaps>|-26|-9
<we><family or private life>|-30|-2
<we><foreign address>|0|22
<we><health>|21|0
<we><immigration, perhaps>|-10|-6
<we><in the open>|-77|-56
<we><land>|-29|-71
<we><month>|-29|0
<we><pay, perhaps>|43|0
<we><prohibition>|89|-10
<we><review>|58|31
<we><run>|-11|-8
<we><safeguard>|-4|-13
<we><secret>|-9|71
<we><send>|17|-19
<we><stranger>|-2|23
<we><switch off>|26|66
^ a|-39|-23
^ access|-1|-8
^ accord|0|8
^ ad|-1|-11
^ add|3|22
^ after|-9|-1
^ agent|-1|-10
^ ai|0|-13
^ all|-3|27
^ although|10|-4
^ an|-21|-66
^ ani|-4|25
^ append|0|9
^ as|-3|11
^ ask|-21|-3
^ assign|12|0
^ assist|0|-19
^ attach|0|8
^ audit|23|0
^ auto|-15|-9
^ autom|17|-8
^ avoid|9|-26
^ bazel|0|-8
^ becaus|41|-3
^ both|8|-17
^ branch|-2|17
^ chang|-8|-13
^ check|-2|-11
^ ci|-2|-20
^ claud|0|-17
^ clean|11|0
^ close|-9|-7
^ code|0|-12
^ commit|-5|20
^ confirm|-3|-24
^ contain|0|45
^ context|-6|-8
^ count|8|0
^ custom|10|-6
^ decod|0|25
^ delet|-2|-9
^ deploi|0|34
^ descript|-11|-32
^ disabl|-12|-2
^ discov|0|-9
^ django|0|25
^ do|8|-13
^ download|-3|-37
^ drop|0|21
^ dure|-10|10
^ edit|0|27
^ electron|0|19
^ error|-2|-11
^ everi|-8|-15
^ explain|-4|-10
^ export|7|11
^ featur|-3|-21
^ fix|-2|-12
^ fixtur|0|-35
^ for|-30|-35
^ format|-1|-11
^ forward|0|45
^ from|-1|28
^ function|-2|-8
^ futur|0|31
^ gener|28|-9
^ get|-1|17
^ give|1|29
^ go|0|18
^ graphql|0|-10
^ ha|0|-8
^ hand|14|1
^ hard|0|22
^ have|0|34
^ hold|47|0
^ hous|0|47
^ how|-7|-39
^ howev|-8|-2
^ i|8|-42
^ identifi|-1|-8
^ if|-29|4
^ in|-18|14
^ includ|-1|11
^ inlin|0|15
^ input|-1|34
^ instal|-2|-13
^ integr|-1|-10
^ io|0|21
^ is|-5|-37
^ issu|0|18
^ it|-19|-17
^ job|-4|-11
^ keep|59|9
^ label|0|20
^ launch|-2|-8
^ learn|-2|-9
^ leav|15|-36
^ lesson|-1|-14
^ lift|0|15
^ live|-1|-29
^ load|24|-1
^ lower|0|8
^ mail|0|26
^ make|46|39
^ mark|0|50
^ migrat|2|8
^ minimum|8|0
^ mirror|-1|-11
^ miss|-2|-16
^ mutat|-6|-8
^ my|14|-2
^ never|-17|21
^ new|-18|-1
^ no|29|-19
^ nobodi|22|-11
^ note|-7|-17
^ observ|0|-9
^ on|-10|5
^ onc|9|-6
^ onli|9|-19
^ our|-8|-43
^ packag|0|42
^ pass|17|-8
^ payment|-18|-6
^ per|-1|-17
^ pin|-12|-7
^ point|0|58
^ post|0|-8
^ prefer|-5|-8
^ prefix|-2|-20
^ print|-1|8
^ project|5|21
^ prompt|0|-9
^ publish|-3|-13
^ pull|-2|-17
^ put|-1|46
^ quot|-10|2
^ read|-2|13
^ remind|0|-9
^ remov|0|13
^ replac|-1|36
^ report|0|-20
^ resolv|0|18
^ retri|17|-2
^ reus|0|15
^ review|0|-46
^ rotat|8|-9
^ rout|10|-8
^ row|-2|9
^ rule|-1|-9
^ run|-8|79
^ s|-2|-8
^ sandbox|-1|-8
^ schedul|44|-4
^ schema|0|10
^ search|11|11
^ secret|-2|-9
^ see|-3|-9
^ seed|-1|-18
^ send|5|-21
^ servic|-1|-8
^ set|-3|67
^ she|14|0
^ ship|21|17
^ should|0|30
^ show|-1|11
^ sick|-12|0
^ sign|-3|14
^ silenc|-2|39
^ singl|-3|-17
^ skip|26|1
^ small|0|23
^ so|-11|-15
^ split|29|15
^ stage|-1|-16
^ stale|-2|-13
^ stop|0|35
^ strip|0|24
^ take|0|17
^ terraform|8|1
^ test|-2|20
^ that|14|-7
^ the|-35|-84
^ their|-1|24
^ there|-8|0
^ thi|-1|-38
^ throttl|11|0
^ to|-3|-22
^ treat|6|40
^ trigger|-4|-8
^ turn|-14|3
^ two|-4|-14
^ type|-5|-11
^ under|11|19
^ updat|-2|-10
^ us|-3|-18
^ user|-6|8
^ valid|0|-10
^ verifi|-1|-12
^ version|-18|-10
^ video|-8|-4
^ wa|0|-9
^ we|-36|-62
^ when|-9|49
^ whenev|-6|-10
^ where|0|12
^ why|-24|-30
^ with|14|-6
^ without|-9|-15
^ workflow|-8|2
^ wrap|0|11
^ write|23|24
^ you|-12|-39
^ your|0|21
a|-22|-27
a backup|10|0
a broken|-1|-9
a build|-2|-15
a byte|0|-10
a charger|-1|-9
a code|-7|-8
a collect|17|-2
a commit|-7|-37
a competitor|18|0
a date|-1|-9
a differ|-8|-5
a download|0|14
a featur|-5|-10
a few|-7|-8
a final|-8|-2
a fire|20|0
a fix|-18|-2
a for|0|10
a formal|0|18
a forum|0|-10
a fresh|0|-9
a full|-2|-12
a gener|-7|22
a green|-2|21
a hard|-1|-8
a hash|-3|14
a hook|0|-10
a human|-1|16
a larg|0|18
a link|-5|-8
a maintain|-35|-44
a modul|-1|12
a month|13|0
a name|-1|26
a no|0|-8
a node|-2|-8
a packag|-3|-20
a pr|0|-8
a privat|31|-2
a public|0|18
a random|-2|-11
a real|-5|8
a releas|-2|-8
a replica|-12|-1
a request|-4|27
a retri|-12|-4
a review|-2|17
a search|-1|9
a seat|19|-4
a second|12|-14
a secret|0|-10
a server|-9|-13
a session|-1|-8
a short|-5|13
a singl|-7|-21
a spec|0|-10
a step|0|20
a stranger|0|14
a task|0|28
a ticket|6|8
a trailer|0|30
a user|-21|-3
a valu|0|-9
a write|0|36
abandon|9|-42
abort|0|-8
about|86|59
about it|0|10
about the|23|-5
about to|19|0
abov|-11|-27
abroad|22|0
absenc|-13|-23
absent|-10|-25
accept|9|62
accept a|-1|-13
accept an|12|0
accept test|-3|-11
access|23|3
access is|9|-1
access to|18|-5
accid|0|73
accord|-1|13
account|10|18
account from|-4|-23
account so|-7|16
acknowledg|-9|-27
acquir|13|-4
acquisit|-17|-3
across|-37|57
across the|-4|15
action|-22|-40
activ|31|-12
actual|-16|19
ad|-50|-25
ad to|-7|-20
adapt|4|-34
add|-88|-10
add a|-21|-16
add it|-2|10
add the|2|31
add to|0|29
addit|-1|-20
address|-56|-16
adjust|0|-19
administr|-6|19
adopt|-13|-31
advanc|49|12
advert|0|56
advisori|0|95
affect|-3|-20
after|26|-20
after a|-23|-30
after clone|-1|35
after each|-1|24
after on|0|-10
after the|46|3
after thei|9|0
afternoon|84|-5
afterward|-14|4
ag|-17|-15
again|74|-13
again so|9|0
against|-49|-106
against a|1|-11
against the|-3|-32
agenc|37|-3
agent|5|124
agent ar|0|12
agent mai|0|-9
agent must|-1|15
agent s|-1|39
agent should|2|-21
agre|9|1
agre that|-2|-18
agre to|8|2
agreement|-11|-3
ahead|41|-18
ahead of|23|-9
ai|-7|31
ai tool|0|-10
alert|22|28
algorithm|-8|-3
alia|-5|-18
aliv|27|-15
all|-2|104
all call|0|28
all file|0|-10
all of|25|-6
all open|0|41
alloc|-10|-7
allow|-29|-24
allow list|-3|24
alon|15|-35
along|0|23
alongsid|-13|-33
alongsid it|-4|-8
alpin|-2|-10
alreadi|-25|-22
also|6|-26
altern|-7|-12
although|19|61
although the|12|-3
alwai|-57|59
alwai pass|0|42
alwai run|0|-8
am|21|10
ambigu|-1|-20
among|0|70
amount|-1|-8
amp|-14|-19
an|-41|-33
an accept|-1|9
an assert|-2|13
an empti|-8|11
an error|0|-8
an explicit|-3|-17
an hour|11|8
an ident|22|9
an imag|0|18
an offer|22|0
an opaqu|0|-8
an outsid|0|10
an unrel|0|38
analysi|-2|33
analyst|44|23
and|-29|10
and a|3|-44
and an|-2|25
and ar|38|-16
and break|0|-10
and call|0|36
and can|-7|-9
and can't|63|-1
and carri|0|42
and convert|-2|-12
and describ|-3|17
and doesn't|-3|-9
and don't|0|27
and drop|-7|-10
and everi|0|-8
and explain|0|-9
and fail|-1|-8
and get|-18|-1
and have|11|-1
and is|-10|-23
and it|14|-26
and leav|0|33
and link|0|-13
and lose|14|0
and mai|9|38
and merg|0|15
and move|0|19
and must|-3|-8
and never|-2|-30
and no|4|-17
and now|0|-9
and onli|-5|19
and open|0|8
and our|-9|-10
and present|0|22
and preserv|-4|-11
and publish|0|25
and pull|-2|-12
and push|0|35
and read|0|-8
and reject|0|11
and releas|0|-11
and report|-2|14
and return|0|-8
and run|-6|19
and should|-1|-19
and stop|-1|-28
and tell|-2|-18
and that|17|-23
and the|38|3
and thei|13|-4
and then|-5|-9
and wait|-5|-31
and what|-2|-13
and which|-1|-9
and you|0|-17
android|-35|-13
ani|-58|48
ani chang|-1|22
ani migrat|-2|-9
ani of|0|-9
ani request|-2|-26
ani time|-1|-9
anim|10|-24
annoi|0|57
announc|28|75
annual|20|0
anon|-2|-11
anonym|0|28
anoth|46|-22
anoth time|11|9
answer|-32|89
anthropicservic|0|-10
antidepress|16|0
anyon|5|97
anyth|-72|-6
anyth that|-10|-7
anyth under|0|13
anywai|-36|4
anywher|-2|-16
app|-8|-9
appear|-42|-17
appear in|-9|-11
append|-8|27
appli|-43|-73
appli for|-1|23
appoint|87|-1
approach|-31|-17
approv|51|55
approv and|0|21
approv ar|-1|-9
approv from|-3|10
approv or|-6|-13
approv so|-8|-10
approv their|-8|2
ar|11|-44
ar a|0|21
ar absent|-3|-10
ar commit|-2|-8
ar compar|-2|-12
ar creat|-13|23
ar disabl|8|-21
ar expect|0|12
ar gener|19|0
ar in|1|8
ar not|-9|-12
ar onli|-5|-9
ar option|-4|-15
ar remov|-9|-3
ar requir|-1|9
ar slow|0|29
ar store|-3|-8
ar the|-2|-9
ar to|0|48
arbitr|21|-8
architect|-17|-4
architectur|26|-22
architectur md|-1|-9
archiv|43|8
aren't|-11|59
argument|-8|-22
arm|-13|-4
around|71|-85
arrai|-16|19
arrest|16|0
arriv|-35|-22
articl|-3|15
artifact|-12|-61
as|-2|80
as a|-17|25
as administr|0|15
as an|-5|-30
as it|14|-6
as soon|-15|8
as thei|6|15
as their|2|-38
as though|0|24
as we|19|0
asid|-7|-8
ask|-28|-2
ask for|-10|-42
ask the|-11|-19
assert|-21|-23
asset|-22|-23
assign|80|-15
assist|-4|60
assist must|0|12
assist should|0|-11
assum|48|-13
assum the|11|-1
assumpt|-3|-15
asynchron|-8|-13
at|69|-28
at a|8|-11
at all|-2|-15
at cut|-12|-8
at home|17|0
at it|0|19
at renew|18|0
at the|-5|-10
attach|-7|29
attach the|0|44
attempt|-33|-19
attend|0|-12
attent|0|118
attribut|-12|-35
audio|-9|-20
audit|90|34
audit job|0|28
audit the|18|-2
auditor|-1|65
auditorium|0|-9
august|14|0
authent|-5|10
author|4|-71
authorit|-25|-9
auto|-37|-49
autom|27|135
autom assist|0|11
autom the|20|0
automat|-35|-38
automat when|-10|-1
autonom|-3|45
avail|-15|-28
averag|21|-15
avoid|41|42
awai|43|10
awai from|17|-2
await|8|-22
ax|11|-18
azur|8|-13
b|17|-30
back|38|-34
back in|0|24
back to|-19|-34
back up|17|0
backdat|0|86
background|-13|-31
backup|28|53
backward|-11|-11
bad|-2|-22
badg|-13|16
badli|35|-3
bake|-14|-33
bake into|-2|-11
balanc|-6|-8
ban|-12|-4
band|27|-12
banker|26|-1
bankruptci|-12|0
bar|-2|-8
bare|-1|-38
base|-18|-48
baselin|-12|-7
bash|0|9
batch|-27|-56
batteri|-17|-1
bazel|0|-16
be|55|42
be a|-14|-6
be ad|-12|-14
be an|0|9
be download|-1|32
be given|0|13
be remov|-1|34
be set|-1|-9
be shown|16|7
be test|-10|-5
bear|-12|-11
bearer|0|24
beat|-3|-29
becaus|115|34
becaus it|-15|-16
becaus our|2|35
becaus the|-20|22
becaus we|12|0
becom|8|-33
been|74|-27
been told|14|0
befor|4|-20
befor ani|-10|-5
befor build|24|0
befor commit|-3|-17
befor delet|-21|-8
befor it|20|-15
befor open|-2|-14
befor releas|0|15
befor run|-8|-12
befor start|0|39
befor the|30|-8
befor thei|-15|-11
befor then|10|0
befor you|-3|-29
beforehand|11|2
begin|5|-16
behalf|0|29
behav|-4|30
behavior|-31|-49
behind|44|-28
behind a|14|0
behind the|-14|-3
belong|22|-24
belong to|17|-6
below|-19|-11
bench|52|-8
benchmark|8|71
beneath|0|58
benefit|-6|-11
berth|-41|-21
best|-68|-13
bet|25|0
better|-1|41
between|-59|35
beyond|-5|-10
bid|64|0
big|12|37
biggest|12|0
bill|6|41
binari|-23|-36
bind|-17|-11
bit|-29|-24
blame|-7|61
blameless|-6|-13
blank|-5|-22
blob|-24|-11
block a|-2|23
block the|-2|-23
blog|-2|10
blow|0|-17
blue|15|0
blur|-8|-19
board|29|-5
bodi|-14|-30
bonu|44|-3
book|23|-25
boot|-16|-37
bootstrap|-3|-14
borrow|-23|-32
both|-20|-105
bother|3|102
bounc|35|-14
bound|-16|-64
boundari|-30|-30
box|15|7
box is|-12|-5
bracket|-9|-2
branch|19|25
brand|34|-6
break|-29|42
brew|24|0
bridg|2|-10
brief|23|-20
bring|53|-1
broke|5|-8
broken|-12|14
broker|-31|-12
brows|0|18
browser|-29|-19
browser bundl|0|13
browser s|0|9
bu|-18|-11
bubbl|0|-15
bucket|-7|-12
budget|-7|9
buffer|-38|-36
bug|29|23
bug fix|10|-3
bui|24|-1
build|26|45
build artifact|-4|-30
build on|24|-3
build so|-36|1
build step|-1|-8
build the|3|-13
builder|23|-12
built|-15|-55
bulk|71|-6
bulli|8|0
bump|7|9
bump the|-2|16
bundl|-9|-21
burn|-10|-13
burnout|20|0
busi|24|-16
busi logic|-8|-4
bust|25|-1
but|-48|-77
but a|-13|-2
but ha|-2|30
but no|-8|-15
but the|-6|-28
button|-18|-12
buyer|13|-1
by|-26|-7
by ad|-2|38
by default|-3|11
by hand|5|18
by on|-2|30
by order|0|8
by the|-1|-27
bypass|16|-45
byte|-34|-47
byte order|-1|-10
c|-12|-26
ca|0|-11
cach|-57|-104
cach and|0|-16
calendar|-11|35
calibr|-1|-11
call|-35|3
call and|-2|-9
call overrid|0|-11
call site|-3|-12
call the|-3|39
call to|0|-36
callabl|0|-8
caller|-2|-17
came|47|75
came from|20|-3
camera|-15|-8
campaign|-13|-2
can|-22|-35
can be|-5|52
can read|0|30
can still|-10|-3
can't|52|-75
can't be|-25|3
cancel|-15|-26
candid|-13|-9
cannot|-50|-18
cannot be|-1|-11
canon|-9|-29
canva|-2|-14
cap|15|-30
capabl|-5|-45
capit|29|0
captur|-17|-37
car|-1|-15
carbon|-12|-2
card|-29|-44
care|47|-11
carri|-11|123
carri on|0|65
carri the|6|-15
carrier|-22|-33
cart|-11|-23
case|0|-86
case insensit|-2|-11
cash|105|-1
cassett|0|28
catalog|-26|-14
catalog is|-11|-1
catch|-23|18
catch up|-2|16
categori|-1|-8
caught|12|-24
caught by|-2|-9
caus|-40|-87
cell|-14|-25
cent|8|-9
center|-12|-14
central|-1|-8
certif|-16|97
certif verif|0|10
chain|20|-32
chain of|-2|-8
challeng|-21|-6
chanc|0|37
chang|-57|-38
chang and|0|-13
chang as|0|41
chang first|8|-3
chang in|-1|-33
chang it|-3|-20
chang should|0|20
chang that|-1|-11
chang the|-24|10
chang through|7|-16
chang to|-6|29
channel|7|-27
charact|-15|-23
character|-4|-14
charg|60|-41
charger|-2|-34
chart|-19|-48
chase|-8|22
chat|1|36
cheap|-19|-11
cheaper|52|0
cheapest|9|-2
check|-52|-64
check in|-2|18
check that|0|15
check with|-3|57
checker|-29|20
checklist|11|118
checkout|-38|53
checkpoint|-16|-19
chequ|35|0
child|-7|-18
children|-13|-30
choke|-12|-7
choos|44|74
chore|12|35
chose|-32|-23
chose sqlite|-14|-4
chosen|-12|-10
ci|-24|35
ci doe|0|48
ci log|-1|16
ci run|0|16
cir|-11|-10
claim|-6|12
clarifi|-3|-31
clarifi that|-1|-14
class|-29|-38
claud|-9|-44
claus|52|-1
clean|17|-25
clean up|10|-1
cleanup|14|-13
clear the|8|20
click|-21|30
client|-11|73
client in|0|16
client is|-1|28
cliff|-27|-1
clinic|50|-1
clip|-4|-28
clock|-53|-29
clone|-6|100
close|96|-18
close the|-34|-10
closur|-10|-19
cluster|67|8
cnir|-11|-10
co|-10|-11
code|-12|26
code agent|0|23
code from|0|23
code in|-2|33
code is|-9|-14
code that|0|-14
codex|-2|-10
coeffici|-16|0
cold|-5|-21
cold start|-1|-8
collaps|-6|40
collect|18|5
collector|-1|68
color|-9|-17
column|-68|-42
column to|-8|-1
combin|-10|-12
come|23|0
come back|-3|29
come from|-12|-36
comma|-6|-15
command|-13|-36
command that|0|13
comment|-8|97
comment in|0|11
comment out|0|43
commiss|8|-1
commit|-24|-39
commit and|0|17
commit as|0|23
commit hook|-1|-14
commit in|0|-18
commit messag|-1|11
commit so|-14|13
commit the|0|14
commit to|2|-11
commit with|-2|53
common|-11|-19
commun|-2|19
compani|45|-18
compar|-9|-40
compat|-34|-29
compens|-21|-6
compet|-1|-13
competitor|45|0
competitor so|18|0
compil|-22|5
complain|-23|67
complain about|-10|24
complaint|35|-1
complement|-9|0
complet|-24|65
complex|-8|-10
complianc|8|4
compon|-30|-44
compos|-5|-19
composit|-3|-18
compress|-37|-36
comput|-31|-35
conclud|13|0
concret|-4|-12
concurr|-7|-14
concuss|27|0
condit|0|-13
cone|-3|-11
confid|19|0
confidenti|97|19
configur|-3|-61
confin|-1|37
confin to|0|-12
confirm|-59|-38
confirm live|0|-12
confirm that|-11|-32
conflict|-53|-46
conflict with|-9|-3
confus|-1|17
connect|-35|-29
connect string|0|8
connector|16|-8
consecut|-10|-2
consent|-3|42
consid|-49|-2
consid the|-9|7
consist|-18|38
consist across|-1|-10
consol|11|-5
consolid|3|-12
constrain|-6|-20
constraint|-10|-1
construct|-5|-8
constructor|-1|-40
consular|22|0
consum|-3|-16
contain|-23|-31
content|-35|-43
context|-23|3
continu|-5|59
contor|0|-9
contract|33|-29
contractor|-26|-28
contrast|-3|-10
contribut|27|-7
contributor|-7|66
control|-39|-6
control and|-8|-9
conveni|-5|11
convent|-19|50
convers|-6|-19
convert|-26|-48
cooki|0|16
coordin|-14|-13
cope|17|37
copi|5|-80
copi to|0|-11
core|-9|-20
corner|-11|-3
correct|-19|-41
correctli|-5|-29
corrupt|-8|45
cosin|-16|-2
cost|14|-19
cough|51|0
could|-16|-50
counsel|53|0
count|-66|-16
counter|-6|-23
counteroff|13|0
countri|4|-15
coupl|48|-1
coupon|-6|-22
cover|33|-35
coverag|-29|-17
coverag threshold|-10|5
crash|-28|-19
crate|0|-11
creat|-54|-43
creat a|-2|-19
creat the|0|21
creation|-8|-10
creativ|-2|-14
credenti|-7|-42
credit|61|-13
critic|-11|21
cross|-29|-42
cryptic|-1|-12
cure|-3|36
curl|-8|32
current|-23|-32
cursor|-15|-10
curv|-10|-4
custodi|24|-6
custom|-9|-42
custom s|-8|7
cut|3|15
cut off|-21|-10
cycl|-5|-16
d|-14|-15
daemon|-9|-49
dai|0|-102
dai befor|-10|-2
dai so|16|0
daili|20|16
damag|38|-1
dark|-8|-24
dashboard|51|61
dashboard show|-1|31
data|-5|-32
data loss|0|34
databas|44|-16
databas password|0|9
date|2|-35
date and|15|-9
db|-14|-36
dead|-38|-12
deadlin|-9|35
deal|87|-4
debt|-11|-13
debt in|-15|-5
debug|-5|44
decid|-48|-94
decid against|-18|-1
decid that|-6|-14
decid to|16|-7
decis|-32|-43
declar|-5|-22
declin|33|-39
decod|-11|9
decor|-1|-10
deep|-5|-12
default|-37|-46
default to|-10|-12
defect|0|-19
defens|-11|0
defin|-8|-28
definit|-4|-33
delai|34|-16
deleg|15|-3
delet|-37|-77
delet it|-1|11
delet the|-22|-23
deliber|-35|-47
delimit|-16|-3
deliv|-14|4
deliveri|-10|-35
demand|6|12
demo|-1|-20
demot|-6|-10
deni|14|68
depart|-10|-31
departur|-2|-17
depend|53|-17
depend ar|-3|15
depend on|8|29
dependabot|-5|-20
deploi|17|93
deploi kei|0|31
deploi preview|-8|-11
deploi script|5|12
deploi so|-10|-8
deploi to|1|22
deploy|-7|91
deport|36|0
deposit|17|-6
depot|50|-1
deprec|-22|-35
deprec warn|-2|-14
depth|-9|-3
deriv|-7|-34
describ|-23|133
describ the|0|17
descript|-35|-39
design|-25|-67
desktop|38|-18
desktop wallet|-5|-8
destin|-2|-27
destruct|19|29
detail|-11|14
detect|-18|-60
detector|0|-13
determin|-14|-17
determinist|-11|-27
dev|-10|-7
develop|-52|-10
develop s|-11|7
devic|44|-39
di|40|-11
diagnos|19|-12
diagnost|-12|-27
dialog|-13|-22
dialysi|19|0
dialysi three|10|0
did|-1|-14
die|-2|-12
differ|-27|-12
digest|-7|-19
digit|-3|-9
direct|-11|-32
directli|-12|5
directli in|0|-9
directli to|-1|-13
directori|-18|71
directori and|0|20
disabl|19|-91
disagr|10|-1
disagre|-5|50
disappear|-9|13
disarm|-12|-10
disast|-15|-5
discard|-5|-26
discard the|-2|-10
disciplin|4|-22
disclos|-1|16
discount|21|-22
discov|-1|-33
discov that|0|-14
discreetli|33|0
discuss|-22|34
dismiss|-36|26
dispatch|-9|-32
displai|-17|-23
dispos|-2|-19
distinct|-1|-10
distinguish|-4|-12
distort|-12|-13
distract|0|37
distribut|-25|-24
divid|-11|-26
divis|11|-2
divorc|-21|-9
django|0|46
do|13|43
do it|-6|-8
do not|4|-28
do that|0|49
do the|11|-3
doc|-11|-52
doc exampl|0|-10
docker|-21|-11
document|-46|-87
document thi|-6|-11
dodg|9|32
doe|47|11
doe not|-3|-22
doesn't|-6|74
dollar|10|-11
domain|-10|-22
don't|26|-28
don't bother|1|11
don't know|13|0
done|-10|-15
door|87|-3
dot|-8|-9
doubl|42|-19
doubt|35|-6
down|-11|-38
down a|10|-1
down technic|-25|-6
down the|-8|7
downgrad|15|10
download|-28|-18
download and|0|31
download the|-7|-39
draft|-21|-62
drag|-4|-19
drain|-28|-14
draw|-2|64
drawn|0|-9
dri|51|0
drift|-2|-14
drill|80|-5
drive|18|-3
driven|-2|-19
driver|-18|-36
drop|-42|-31
drop it|-2|-13
drop the|-8|0
drunk|54|0
dry|-1|-32
dry run|-1|-16
due|8|-46
due to|-19|-24
dump|-7|-16
dun|25|0
duplic|-15|15
dure|-48|18
dure a|-12|5
duti|19|-3
dynamodb|0|-11
e|-37|-81
e e|-3|-13
e g|-5|-27
e mail|-11|3
each|-80|-27
each commit|0|-11
each creat|0|-8
each new|-1|13
each other|-3|-14
each releas|-1|-19
each run|0|9
each session|0|16
each step|-1|-13
each task|0|11
earli|-6|-29
earlier|-29|20
eas|13|0
easi|1|-11
east|-1|-14
echo the|-1|11
edg|-9|-8
edit|-79|33
edit a|-3|-8
edit it|0|18
editor|17|-25
effect|-26|37
effort|-1|54
egress|-55|56
eight|10|-7
eighteen|61|0
either|-10|-8
electron|0|37
element|-12|-52
eleven|68|-17
elimin|-11|-7
els|42|-61
elsewher|33|-6
email|57|-11
emb|-3|49
embed|-1|-8
emerg|10|-1
emit|-5|-56
emit a|-1|-16
employe|-23|-18
empti|-30|-1
emul|-11|-9
enabl|-25|-41
enabl the|-9|13
encod|-15|31
encount|-1|10
encrypt|-8|-20
end|25|30
end of|-2|-13
end test|-7|17
end to|-15|9
energi|14|-9
enforc|-4|-38
engin|-3|-88
engin is|23|0
engin s|11|0
enough|-2|-47
ensur|-12|-40
enter|-9|0
enterpr|8|0
entir|-21|-11
entiti|-3|-11
entri|-36|10
entri in|0|13
entri that|-8|1
enumer|-21|-2
env|0|-37
env exampl|0|-13
environ|-16|32
environ variabl|0|-12
equiti|10|-1
eras|-5|9
error|-64|18
error messag|-1|-11
error on|0|12
escal|0|-17
establish|-13|-65
establish that|-1|-13
estim|-36|-14
euro|19|0
evalu|-6|16
even|4|-45
even for|-9|-23
even on|-2|-9
even when|-3|16
evenli|-1|-10
event|-50|-57
ever|-7|-15
everi|-40|54
everi bug|1|10
everi call|0|28
everi environ|0|11
everi file|0|-13
everi line|0|18
everi new|-1|-14
everi night|0|-8
everi other|0|-16
everi pull|0|-16
everi task|0|30
everybodi|30|-25
everyon|-12|-12
everyth|-7|51
everyth els|-12|-16
everywher|-2|56
evict|-18|-7
evid|-11|9
exact|-14|-43
exactli|-15|-52
exactli as|0|-16
exactli thi|-3|-9
examin|-1|32
exampl|-7|129
exampl test|-1|108
exce|-10|-36
excel|-1|-24
except|3|-45
except the|8|-3
exchang|-4|-10
exclud|50|-36
exclus|-9|-36
exec|37|20
execut|-4|49
execut and|0|10
exempt|0|45
exerc|-9|65
exist|-43|-127
exit|-8|-3
exit code|-1|-8
expect|145|103
expect a|8|-1
expect to|-2|11
expect valu|-4|28
expens|13|-8
experi|0|184
expir|-8|11
explain|18|-69
explain that|-4|-14
explain the|20|-25
explain why|0|13
explicit|-18|-64
explicitli|-19|-45
explor|0|-9
export|-8|41
export in|-10|38
expos|-5|-15
express|-5|-12
extend|21|-22
extens|-18|-33
extern|-4|-9
extra|11|12
extract|-6|-12
ey|23|45
f|-8|-9
face|-25|-68
facilit|-10|-1
fact|-1|-13
factor|-2|41
factori|-8|-5
fail|-69|-38
fail and|-1|-9
fail in|0|35
fail the|0|-10
fail with|-1|-13
failur|-46|39
failur can|-1|-8
failur in|0|48
failur so|-1|-9
fake|-4|-8
fall|-29|-38
fall back|-10|-21
fals|-11|67
fals posit|-5|25
famili|-21|-25
fan|-13|-6
far|-30|-21
farm|22|-7
faster|37|49
faster than|32|-4
fastest|0|44
fat|37|0
fault|-1|-20
favor|75|-16
featur|-8|30
featur flag|16|-2
featur root|0|-9
featur work|-1|9
fee|47|-1
feed|2|-39
feel|20|23
fell|66|0
fetch|-12|57
fetch and|0|-9
fetch the|-2|-15
few|-14|-16
fewer|0|-17
fiddl|15|-6
field|-70|-74
field ar|-10|-4
fifti|-13|2
fight|49|-16
figur|33|-21
file|-73|-23
file and|-1|9
file ar|-3|-13
file befor|0|-15
file by|0|27
file exampl|0|8
file in|-8|24
file is|0|-13
file so|-3|32
file system|-1|-8
file take|0|-11
fill|-9|-26
filter|-42|11
final|48|-4
final block|-8|0
financ|66|0
find|-42|-26
find a|0|-10
find the|-11|-4
fine|-14|42
fingerprint|-2|48
finish|54|33
finish the|18|0
fire|-26|-84
fire all|-7|-11
fire for|8|-4
fire when|-8|-1
firewal|-7|20
firmwar|28|-19
first|-49|41
first then|-1|-10
fit|-19|-12
five|29|-24
fix|-76|-162
fix it|-8|-18
fixer|0|8
fixtur|-26|-12
fixtur us|0|-35
flag|27|-45
flaki|4|51
flash|15|-4
flat|1|-15
flatten|1|-13
flicker|-1|-9
flight|-28|-16
float|-7|-15
floor|-8|-29
flow|23|-25
flush|-2|29
flush the|0|16
fly|0|-14
focu|-1|-42
fold|0|35
folder|-20|25
folk|32|0
follow|-39|6
follow by|0|30
follow the|-8|-7
follow up|-1|22
font|-5|-13
food|44|0
footag|0|-16
for|120|40
for a|9|20
for agent|0|10
for all|-5|-17
for an|-1|-24
for anyth|-6|36
for autom|0|47
for chang|-19|-2
for consist|0|41
for each|-3|-20
for everyth|15|-4
for free|16|-2
for fresh|-2|8
for it|14|6
for local|-9|-17
for mine|20|0
for new|3|13
for on|-12|11
for other|-1|33
for python|-2|-12
for real|-6|-11
for review|-21|-35
for that|-1|-15
for the|7|-13
for them|17|-5
for thi|-26|4
for two|-17|-2
forbid|7|-10
forc|50|22
forc push|7|25
forev|0|14
fork|43|37
form|-3|-63
formal|37|37
format|-43|-2
forti|35|-3
forward|20|59
found|-14|-22
found that|-5|-12
founder|8|0
four|-26|-23
four month|8|0
fragil|0|-11
fragment|-8|-15
frame|-20|-63
framework|27|-5
free|29|-43
freez|4|16
freight|13|0
friction|0|-12
friendli|85|-1
from|20|-44
from a|18|2
from an|-5|-9
from anoth|11|0
from fork|-9|-12
from it|0|-10
from now|0|40
from the|-18|55
from them|-5|-12
from thi|0|-15
from your|-1|10
front|30|-28
frozen|31|-3
full|-19|57
full suit|-1|24
function|-44|-48
further|-12|-7
fuse|-5|-11
futur|-6|62
futur session|0|38
g|-10|-54
galleri|-2|-8
game|7|-11
gap|20|-44
gap in|17|-1
gate|-25|-4
gate on|0|-13
gatewai|14|18
gave|40|-19
gb|-1|-16
gem|-1|-13
gemini|-1|-9
gener|37|11
gener file|-1|15
gener from|-5|-9
gener in|-1|-9
gener protobuf|-3|-8
gener so|-8|-2
genuin|-4|-10
geometri|-3|-12
gerrit|0|64
gestur|0|-17
get|133|12
get in|-1|29
get the|21|0
gigabyt|-48|-15
gist|0|23
github|-1|-38
give|-37|72
give it|0|16
give the|-4|16
glass|-6|60
global|-14|-38
glow|-7|-8
go|41|30
go forward|-1|-9
go in|1|-25
go straight|0|20
go through|-38|-16
go to|20|-11
goe|58|84
goe in|-1|24
goe on|8|-10
gone|-8|-3
good|-16|56
googl|-12|-12
got|165|-19
got a|57|0
grace|23|-10
grace period|13|0
grade|-1|43
gradl|-39|2
gradual|11|-1
graft|-11|0
grammar|-8|-21
grand|19|0
grant|5|19
graph|-9|-16
graphql|59|-19
green|14|45
grid|-13|-8
grievanc|-8|-1
ground|-23|-8
group|-2|-81
grow|9|-12
guarante|-1|-11
guard|-17|-1
guard that|-7|19
guardian|-5|-12
guess|-3|-40
guest|0|-19
gui|21|0
guid|-19|-49
guidanc|-2|40
guidelin|0|32
ha|120|-12
ha a|31|9
ha to|-31|-43
had|40|-45
half|35|-11
halfwai|-2|-11
hand|38|16
hand back|-9|-1
hand out|-10|-1
hand written|-1|-8
handheld|0|-8
handi|-5|12
handl|-49|-44
handler|-36|-37
hang|41|-6
happen|-11|-2
happi|0|19
har|-1|27
hard|-8|26
hard code|0|21
harden|-1|-15
hardwar|62|-11
harmless|-1|27
hash|-23|-1
hasn't|74|-10
hasn't been|33|0
haul|12|0
have|64|-49
have a|18|16
have to|-14|-5
haven't|22|-29
hc|-5|-11
he|35|0
he s|11|0
head|36|-10
header|-16|17
header comment|-2|-9
headless|-3|-12
health|1|-20
healthi|-5|49
hear|82|19
hear about|6|10
hear on|15|0
heart|16|-2
height|-40|-9
held|-7|-33
helm|-1|-8
help|-3|-20
helper|-17|18
henc|135|0
henc the|62|0
her|51|-5
here|9|101
hex|-1|47
hi|61|0
hidden|-14|4
hide|29|39
hide the|0|-9
high|-9|-5
him|-25|7
hire|38|-10
histor|-3|-13
histori|4|-60
hit|20|-71
hold|85|-18
hold onli|-4|-9
hold the|41|-3
hole|33|-3
holidai|81|-4
home|50|-2
home directori|0|13
honest|-2|-14
honor|-1|32
hook|2|58
hook ar|0|28
hook that|0|-9
hop|-9|-2
horizont|-8|-4
host|5|88
host s|-2|-12
hotel|12|0
hour|38|0
hourli|-17|2
hous|16|99
hous style|0|47
how|-23|-120
how to|-7|-39
howev|-29|-29
hr|-15|-1
huge|-3|40
human|-10|76
human review|0|41
hundr|-14|-21
hunt|-6|-40
i|22|-66
i can't|24|0
i m|26|0
ic|17|-1
icon|-17|-31
id|-4|-90
ident|65|29
ident to|-7|-10
identifi|-21|-73
identifi and|0|-13
identifi that|-1|-13
idl|-16|16
if|-78|45
if a|-9|-6
if ani|0|-13
if it|-1|14
if the|-7|11
if you|-5|-29
ignor|-22|26
ignor and|0|-10
ignor the|-5|-16
ignor them|0|-19
il|-5|-8
imag|-37|-37
imag ar|-1|-39
immedi|-14|-19
immut|-17|-10
implement|-15|-54
import|-49|-62
import accept|-1|-10
import from|-3|-10
import the|8|-1
import us|0|23
imposs|-10|-17
improv|31|-10
improv the|11|-5
in|17|-28
in a|12|7
in all|-1|21
in and|0|-24
in as|0|-12
in ci|-4|-21
in each|-1|22
in flight|-14|-8
in full|0|22
in go|-9|-9
in intens|27|0
in is|-1|-10
in it|-9|-10
in march|-17|-1
in our|13|-2
in place|-3|-11
in product|-4|-9
in review|8|-3
in share|22|-2
in so|-8|11
in test|-1|-11
in that|-10|-10
in the|-75|40
in their|-19|-9
in thi|-2|52
in your|0|52
inact|-10|-5
inbound|-1|-20
inbox|17|15
incid|4|-8
includ|-31|13
includ a|0|-9
includ and|0|-11
includ on|-2|-19
includ the|-5|23
incom|-5|-8
incompat|-14|-8
increas|32|-4
increas the|16|-2
increment|-36|-19
independ|-6|20
index|19|-34
indic|-20|-7
individu|-4|-26
inform|46|21
infrastructur|74|-14
infrastructur chang|39|-3
ingest|-7|-15
ingress|-7|-10
inherit|-10|-21
initi|-16|-21
inject|-8|-38
ink|19|0
inlin|-18|-2
innoc|0|15
input|-23|30
input and|0|22
insensit|-4|-21
insert|-6|8
insid|-24|-26
insid the|-9|7
insist|10|13
inspect|-23|-33
instal|-26|-81
instal in|-8|-3
instanc|-23|-53
instead|-44|-61
instead of|-13|-26
instruct|-13|25
insuffici|-8|-8
insur|78|0
intact|13|-4
integ|-3|-12
integr|28|46
integr suit|-3|21
integr test|-3|-17
intend|9|-2
intens|53|0
intens care|27|0
interact|-18|-26
intercept|-2|-71
interfac|-18|-24
interpol|-9|-4
interpret|-13|-3
interrupt|-7|35
interview|-3|-8
into|-10|102
into an|-8|29
into it|27|0
into the|-8|27
invalid|7|-14
invari|-6|-15
invent|-7|16
inventori|57|-6
invers|-1|-15
invest|36|-1
investig|-33|14
investor|12|0
invit|-6|55
invoc|-2|-15
invoic|3|-24
invok|-1|-20
involv|-1|36
io|34|-17
ip|-9|-6
is|132|-34
is a|-30|-26
is a statement|-585|-569
is about|14|-5
is alreadi|3|-9
is an|19|34
is announc|18|0
is authorit|-8|-1
is be|23|0
is caught|-2|-9
is close|27|-1
is deliber|-15|-14
is determinist|-4|-11
is exactli|-1|-8
is fine|-2|34
is gener|-5|-9
is get|16|0
is go|16|0
is in|63|-5
is lost|-9|-2
is miss|-4|-11
is no|-4|-8
is not|-9|-18
is on|27|19
is onli|5|54
is out|-12|-18
is pend|-7|11
is read|8|-7
is round|-19|-4
is satisfi|0|26
is set|13|-14
is so|-2|15
is stuck|18|0
is test|-1|27
is that|-1|8
is the|-10|-11
is to|-6|41
is too|-8|-7
is two|16|0
is what|-3|-11
is why|28|-7
isn't|12|26
isol|-2|-9
issu|-18|-48
issu and|0|-9
issu comment|-2|-14
issu s|-2|-8
it|17|81
it and|-1|35
it as|-6|-17
it author|18|-7
it back|29|3
it befor|12|0
it build|-10|-5
it can|-4|-19
it claim|-1|-24
it doesn't|-1|-9
it execut|0|11
it for|-7|23
it from|0|43
it get|20|-1
it ha|-5|15
it in|-7|-17
it into|-6|-16
it is|-23|2
it isn't|13|-10
it it|-1|19
it kept|9|-2
it look|0|16
it match|0|19
it need|-6|-16
it onli|-3|-14
it output|-6|-12
it own|13|-40
it s|18|-10
it so|-1|45
it straight|-8|-1
it there|10|7
it to|-10|-9
it wa|-4|32
it whenev|0|56
it with|-1|23
it work|-7|-11
it would|-2|-10
item|10|15
iter|-10|40
itself|-12|-39
java|-2|50
javascript|0|-17
jenkin|2|92
jest|0|-15
job|35|24
job for|-9|19
join|44|-10
js|-25|-15
json|-5|-8
judg|-16|-12
junior|31|0
just|-3|24
just the|-6|-13
justif|-9|-17
justifi|0|-28
k|76|-13
kafka|13|-5
keep|1|38
keep busi|-8|-4
keep each|-3|-12
keep export|0|76
keep in|-1|21
keep it|16|-8
keep that|17|-11
keep the|20|-2
keep their|-12|-3
keep them|-2|-11
keeper|0|41
kei|-100|-46
kei and|-2|9
kei follow|0|26
kei is|-6|-10
kept|-16|-34
kernel|13|-3
keyboard|-9|-20
keynot|38|0
kill|2|-20
kiln|-22|-9
knob|-8|-36
know|39|49
know the|-11|-8
known|-18|62
kubernet|13|-6
label|-2|114
lack|-4|-15
lag|-30|-20
lai|-31|1
lambda|-3|-13
land|28|33
land in|-3|-13
languag|-11|-1
languag model|0|8
laps|29|0
laptop|-9|49
larg|8|-4
larger|-19|-24
last|87|18
last two|22|0
last week|24|20
last year|1|-10
late|10|-14
latenc|-15|-6
later|15|25
latest|-14|-20
launch|23|9
lawyer|39|0
layer|-44|-61
layout|-61|-30
lazili|-32|-5
lead|86|-21
lead s|10|0
leader|-11|-8
leadership|97|0
leaflet|-6|-12
leak|-10|-65
leak into|-2|-15
lean|5|-9
leap|-18|-1
learn|-12|-50
learn that|0|-11
least|-3|-10
leav|34|59
leav it|-1|12
leav out|-2|-21
leav the|35|-48
leav them|0|11
led|-35|-20
ledger|44|-24
left|-7|-18
leftov|-3|30
legaci|14|-13
legal|23|34
legitim|-7|-15
length|-10|-29
less|10|-5
less than|9|0
lesson|-2|-28
let|-14|31
let go|0|-11
let the|1|29
letter|54|21
level|-19|67
levi|-2|-14
li|17|-3
librari|-48|-38
licenc|38|0
licens|-24|-3
life|-10|-3
lifetim|-17|-14
lift|-8|21
light|2|20
like|2|-11
like a|-2|-11
limit|0|-49
line|-66|36
line from|0|19
linear|-18|-3
link|-45|-44
link a|0|32
link in|0|9
link to|0|-13
linkedin|-1|-13
linker|-29|-21
lint|-2|57
lint error|0|34
linux|-4|-15
list|22|15
list in|15|22
list the|0|-12
listen|-15|-29
liter|-8|-22
littl|49|-8
live|53|-18
live in|10|-39
ll|42|-1
load|11|-71
load test|54|0
loader|-1|-43
local|-36|-41
local develop|-3|-16
locat|-13|-45
lock|-3|-59
lock screen|-4|-8
log|-3|-10
log befor|0|10
logger|-6|-14
logic|-14|-13
logic out|-8|-4
login|25|39
logist|12|0
logo|-3|-18
long|20|85
long run|-1|-12
longer|15|-29
look|-3|71
look after|-8|-11
look at|-1|44
look for|-2|-21
look like|17|-18
lookup|-8|-18
loop|-39|-51
loosen|0|38
lose|50|-21
lose their|14|-3
loss|-15|50
lost|13|-17
lost the|10|0
lotteri|21|0
low|-16|-23
lower|-18|-55
lowest|17|0
m|49|-1
machin|-40|17
machin you|0|11
maco|-1|48
mai|-9|22
mai be|-7|14
mail|-33|58
mail exampl|0|16
mail list|-4|-16
mailpit|-3|-17
main|24|-71
mainfram|28|0
maintain|18|17
maintain is|20|0
maintain the|-23|0
mainten|0|14
major|-14|-24
make|55|-23
make a|10|-9
make it|-8|-5
make sure|8|33
make the|37|19
make them|-12|-2
makefil|-13|0
malform|-6|-10
manag|2|-10
mandat|-3|-21
mandatori|9|-2
mani|5|-12
manic|52|0
manifest|-13|65
manual|26|-67
manual qa|13|0
map|-70|-64
map test|0|-8
march|8|-2
mark|-27|64
mark as|-2|-19
mark it|0|9
markdown|0|-12
marker|-9|-4
market|8|-6
marri|-15|-5
mask|-4|29
mask doesn't|-1|22
master|0|-20
match|-31|11
match the|-4|-26
mate|24|0
matrix|-25|-14
matter|-20|2
md|-6|-30
me|35|-5
me to|-2|-10
mean|-52|-82
mean the|-3|-11
meaningless|-1|13
meant|0|104
measur|-28|-44
mechan|-18|-19
media|45|12
meet|10|84
megabyt|-15|-8
melt|-2|-11
member|-19|-18
memori|-58|-67
mention|14|37
mention the|8|-3
menu|-7|-19
mere|-13|-32
merg|-18|80
merg and|0|35
merg is|-15|-18
merg on|23|19
merg us|0|23
mesh|-7|-12
messag|-34|67
meteor|-8|-3
meter|48|-21
method|-28|-29
metr|-11|-9
metric|5|-19
mid|-24|-17
midnight|37|-11
migrat|20|16
migrat befor|16|-1
migrat wa|0|31
mileston|54|-1
million|47|-1
millisecond|-16|-18
mimic|-8|-7
mind|0|-22
mine|36|-2
minimum|17|-13
minor|-6|-14
minut|-68|-51
mirror|-3|-43
mirror the|2|-9
misbehav|-22|-2
misconduct|14|0
mislead|-3|-8
mismatch|-4|77
mismatch mean|-1|-8
miss|-24|-27
miss from|-4|-13
mistak|-6|11
mix|0|-21
mobil|-6|37
mobil client|-16|24
mock|-14|-37
mock for|-3|-12
modal|-4|-28
mode|0|-49
mode on|-8|-2
model|-14|-80
model an|0|-11
model ar|0|8
moder|38|7
modif|-9|-16
modifi|-10|-22
modul|17|-15
monitor|24|-8
monolith|21|0
month|124|16
month s|2|16
month so|-8|0
monthli|-16|-18
moonlight|18|0
more|15|-30
more reliabl|-8|-3
morn|24|-6
morn a|10|0
most|25|-19
mostli|-6|95
motherboard|-13|-3
motor|26|-4
mount|-11|44
mous|0|-8
move the|-1|-15
move to|10|-3
ms|-15|-26
multi|-31|-11
multipl|-30|-35
multipli|19|-1
mum|18|0
must|-9|-99
must alwai|-1|21
must be|-6|-36
must not|10|-11
must skip|11|0
must stai|-4|-10
must us|14|-3
mustn't|33|0
mutat|-13|-33
mute|38|0
my|82|28
n|-11|-27
name|19|33
name a|-1|23
name and|-2|-34
name ar|-2|-13
name start|0|21
name which|-1|18
name with|-2|-22
nativ|-28|-51
navig|-5|-21
near|16|-1
nearest|-39|-15
nearli|45|-1
need a|1|-22
need it|0|25
need no|-5|9
need the|-4|20
need to|8|4
needn't|14|33
negat|0|-8
negoti|96|-1
neighbor|-4|52
neither|-3|-12
nest|-2|-14
nestj|0|-11
net|16|-3
network|19|32
never|-71|-25
never commit|0|-9
never get|0|33
never in|0|-12
never leav|0|22
never show|19|8
new|44|-17
new code|0|16
new servic|-9|16
newborn|17|0
newer|-18|-14
next|67|-14
next month|42|0
next to|-4|-13
next week|12|0
next year|31|0
nginx|-1|-9
night|28|-42
nightli|-8|-15
nil|0|-8
nine|47|-1
nineti|-23|-17
ninth|18|0
no|-35|-21
no longer|9|-7
no more|13|0
no need|-6|26
no on|0|15
no reason|-9|14
no secret|-10|-15
no verifi|0|17
nobodi|78|15
nobodi should|5|-8
node|-50|-27
nois|-20|8
noisi|-7|-8
non|-12|-39
none|-13|-21
none of|-5|-9
normal|-5|64
not|-94|-137
not a|-9|-12
not enough|0|-9
not to|-2|23
not us|-9|-3
note|-14|16
note that|-7|-22
noth|68|-14
noth in|-1|-11
notic|-60|13
notif|-2|56
notifi|-4|-48
now|70|-39
now need|10|0
now on|22|41
nowher|16|-8
npm|-2|67
null|-5|-37
number|-30|46
number for|-1|23
number of|-8|-10
numer|-1|29
numpi|-8|-10
oauth|-18|-1
obei|0|46
object|-18|36
observ|-4|-26
occasion|-11|-15
occur|-2|-8
odd|38|76
of|-30|6
of a|8|17
of control|-8|-4
of each|-7|21
of it|9|-17
of our|0|10
of the|14|24
of their|16|39
of them|-2|-9
of us|18|-7
off|94|59
off for|-20|-12
off is|-6|8
off on|-9|1
off so|19|0
off the|20|13
off with|8|8
offend|-3|-8
offer|13|-4
offic|0|58
offici|-4|-13
offset|-10|-20
often|-18|89
ok|-8|67
old|-45|-57
older|-13|-15
oldest|-22|-12
omit|-4|21
on|24|25
on a|-12|-4
on all|17|24
on and|0|-15
on ani|-24|36
on anyth|-11|-2
on call|-1|29
on click|-4|-9
on each|-1|-9
on everi|-5|17
on first|-4|49
on for|2|24
on hold|28|0
on in|0|-19
on io|0|-12
on is|22|16
on it|12|28
on maco|0|33
on new|-13|-1
on our|0|11
on port|-2|-11
on that|15|-3
on the|30|-2
on their|17|21
on thi|0|18
on to|-8|19
on top|24|-3
onc|-38|67
onc a|-8|-3
onc after|0|-15
onc and|-1|22
onc at|-4|-12
onc it|-8|-7
onc the|21|-35
onc you|0|10
onli|-25|-78
onli a|10|-3
onli after|-10|9
onli and|-4|-14
onli check|-1|15
onli get|16|0
onli the|-23|-34
onli their|-3|-8
onli to|-3|-21
onli with|-2|-10
onlin|0|43
onto|-1|-12
opaqu|-1|-16
open|-42|79
open a|-11|15
open an|0|9
open the|-2|18
oper|-8|33
oper on|-2|-10
oper s|0|9
opt|-2|-12
option|21|-45
or|-83|-157
or a|-2|-9
or not|0|23
or the|-6|-23
order|-19|-62
order mark|-1|-10
order so|16|-1
order to|-1|12
ordinari|-1|-27
org|0|11
organ|18|1
organis|-1|53
orient|-6|-8
origin|-35|-5
orphan|-6|-9
os|-17|-15
other|1|-76
otherw|7|-45
otherw the|-4|-11
our|0|14
out|106|42
out and|9|-2
out at|10|0
out in|21|0
out of|23|19
out that|-1|-15
out the|-6|30
out to|12|-12
outag|26|58
outag and|10|0
outcom|-9|8
outer|-3|-16
output|11|-55
outsid|40|93
outsid the|7|-14
outsorc|18|0
outstand|13|0
over|15|-11
overlai|-3|-18
overlap|-2|-12
overload|-10|-8
overrid|-2|-55
overrid the|-17|-18
overstai|-8|-4
overtim|-37|-6
overwrit|-7|31
overwrit the|0|25
overwritten|-1|-12
ow|61|-12
own|-69|-9
own chang|7|-10
own pull|0|-9
own schema|0|-9
own so|0|18
owner|103|14
ownership|57|16
pack|-18|-15
packag|-20|51
packag s|0|19
packag to|18|4
pad|-8|-30
page|-63|45
page and|-9|-9
pager|38|0
pagin|-15|-9
pai|87|-22
pai down|-25|-6
paid|39|-8
pair|19|0
pair of|12|23
palett|-6|-10
panel|20|-38
paper|24|-8
paperwork|29|37
parallel|-17|-12
paramet|-7|-16
parcel|-12|-14
parent|-22|-47
park|-9|-8
parquet|-12|-9
pars|-30|-43
parser|0|36
part|-22|36
part of|-2|26
partial|-2|-21
particip|0|-14
partit|-28|-27
partner|30|29
pass|0|27
pass a|0|-9
pass and|0|77
pass the|-1|-12
pass through|-1|-8
pass to|-10|0
past|24|94
past a|-2|18
past the|0|20
patch|19|87
path|-36|-73
path is|10|-1
patient|-9|-5
patron|-1|-10
pattern|-51|-56
paus|3|-67
payload|-14|-26
payment|78|-21
payment provid|-2|8
payment test|-8|-9
payrol|34|54
peak|-13|-17
peer|-12|-1
penal|-1|-12
penalti|9|-14
pend|23|18
penni|0|-13
peopl|-8|-40
per|-59|-92
per file|0|-13
per session|0|14
per the|0|-8
percent|134|-4
perform|-28|8
period|3|-11
perman|4|-9
permiss|-3|95
permit|-2|22
persist|-14|-49
person|-20|-20
person who|2|-8
pharmaci|8|0
phase|6|-29
phish|-8|-17
phone|-3|-20
phrase|0|19
physic|-39|-36
pick|-16|-25
pick a|-2|-10
picker|-4|-13
pictur|0|19
piec|-3|39
pile|-9|-3
pilot|-7|-11
pin|-56|-57
ping|-34|-14
pink|74|0
pip|-3|-8
pipe|-7|-8
pipelin|11|35
pivot|40|-4
pivot to|23|0
pixel|-37|-17
place|-29|-57
placehold|-1|-13
plai|-3|-17
plain|-16|-30
plainli|-1|-22
plan|71|-80
plan for|13|-8
plan to|22|-3
planner|-1|-18
platform|41|-13
plausibl|0|63
player|-44|-20
playwright|-4|-18
plu|2|-36
plug|-1|-12
plugin|-21|-15
pnpm|-10|-4
poach|17|0
pod|-16|17
point|-9|-5
point at|-1|56
point out|-1|-21
point to|0|-8
pointer|-9|18
polici|-52|136
polici file|0|30
poll|-22|-39
pool|-39|-39
poorli|23|-3
pop|-3|-8
popul|-1|-20
port|-31|-47
posit|-18|26
possibl|-12|-33
post|-9|-5
postag|-9|-3
postgr|-15|-26
postmortem|-6|-13
postpon|61|0
pound|56|-2
power|-21|-6
pr|-5|-14
practic|-1|20
preambl|0|19
precis|0|-10
predict|-16|-14
prefer|-21|-6
prefix|-9|-44
prefix for|0|20
premiz|27|0
prepar|32|15
prepar the|0|9
present|-8|12
preserv|-6|-37
pressur|-18|-7
presum|-1|48
prevent|-25|-67
preview|-17|3
previou|-18|-49
price|90|-49
price is|-9|-9
price page|10|0
primari|-26|-13
print|-12|49
print the|-1|-9
printer|-13|-26
prior|-1|-23
prioriti|-12|-8
privaci|-3|-15
privat|121|-55
probabl|21|-7
probat|-10|-2
probe|-6|-46
problem|-13|25
proce|-5|-9
process|-19|21
prod|-1|14
produc|-40|2
produc is|-8|-5
product|60|107
product is|-4|-31
product owner|-15|-19
profil|-11|79
progress|-21|-17
prohibit|-12|-12
project|-34|11
project s|-4|-8
promiz|19|-14
promot|-25|-1
prompt|-24|54
prompt and|0|23
proof|23|0
prop|-6|-15
properli|-4|-12
properti|-10|-10
propos|-5|-20
protobuf|-15|-20
protocol|-25|-5
prototyp|-2|-9
protrus|-15|-28
prove|1|-15
proven|-9|34
provid|-2|-37
provid s|-8|-4
provis|49|0
proxi|-51|-15
public|2|-27
publicli|-36|-13
publish|-17|-19
publish to|-1|13
pull|11|-12
pull in|-2|20
pull request|11|-7
pull the|-2|-10
puls|-6|-10
pupil|-5|-20
pure|-13|-21
purpos|-9|-15
push|35|-49
push for|14|-2
push the|14|14
push to|-1|-46
put|21|88
put it|0|11
put the|-1|46
px|-8|-11
python|-29|-26
q|20|2
qa|26|11
qa lead|-12|-5
qualiti|-2|-11
quantiti|-1|-17
quarantin|-9|-7
quarter|45|14
quarterli|23|-2
queri|-21|-24
quest|-3|-8
question|0|62
queu|-1|-9
queue|-35|-23
queue is|0|26
quick|32|-7
quiet|45|44
quietli|101|75
quirk|0|50
quit|30|-3
quot|-13|4
quota|3|20
r|-3|-12
race|-7|16
rack|24|-1
rail|39|56
rais|32|1
rais the|-14|-9
ran|-2|-10
random|-15|-50
rang|-3|-12
rate|56|-29
rate is|13|0
rather|-29|-46
rather than|-11|-24
raw|-3|-25
re|72|-75
re rais|13|0
reach|-45|19
react|-5|-23
read|-49|9
read as|-3|-10
read from|-1|-12
read it|-4|40
read onc|0|-12
read onli|21|28
read the|-7|-44
read them|0|16
read thi|0|13
readabl|-18|-25
reader|40|-32
readi|-4|-58
readm|-1|-10
real|-49|3
real file|0|-11
real run|-1|11
realiti|-1|-22
realiz|-2|-14
realli|-7|-9
reason|-29|-54
reason to|0|17
reassign|30|0
reassign the|15|0
rebat|67|0
rebuild|21|-22
rebuilt|0|13
receipt|44|-5
receiv|15|-51
receiv a|12|-3
recent|13|-1
recommend|-17|6
reconnect|-11|-22
record|-18|28
record that|0|12
record the|-2|20
record with|-4|-9
recov|13|-3
recoveri|-22|43
recruit|15|12
red|48|40
red verifi|0|-8
redesign|12|0
redi|-9|-24
redirect|-8|-19
redund|38|-3
ref|-1|-8
refer|-12|-61
referenc|-7|-14
reflect|8|-4
reformat|-6|-15
refresh|-17|-37
refund|31|-5
refus|13|32
refus to|3|-15
regard|-1|-10
regardless|-14|45
regardless of|-7|23
regener|-29|-53
region|-34|-26
regist|-10|-29
registr|13|-9
registri|-12|42
regress|0|21
regular|-5|-10
reiter|-2|-30
reiter that|-1|-15
reject|-37|-52
reject a|-1|33
reject ani|0|10
rel|-1|-19
relat|-9|44
releas|21|-33
releas a|19|-2
releas manag|-20|4
releas note|0|12
releas workflow|-1|-25
relev|0|-8
reliabl|-26|-28
reload|-7|-15
reloc|16|-3
remain|-11|-29
rememb|-2|9
remind|-12|-25
remot|-3|70
remount|0|61
remov|-65|-55
remov from|-1|-11
remov the|-6|13
renam|-23|20
render|-38|-77
renew|72|-15
reopen|-18|-5
repair|0|-11
repeat|-9|38
repeat the|0|-13
replac|-42|1
replac the|-4|30
replai|-40|0
repli|-11|93
repli with|0|46
replica|-29|-5
report|35|-36
report ar|14|0
report as|-21|2
report it|0|-37
report that|0|12
repositori|-10|-14
reproduc|-12|49
reproduc the|-3|29
request|-34|49
request descript|0|20
request to|-6|-33
requir|-58|-34
requir a|-10|-18
requir it|-7|-10
rerun|3|37
resend|0|-10
reserv|-28|-35
reserv stock|-8|-1
reset|-13|-32
reset the|-1|-9
resid|14|-5
residu|-9|-16
resili|0|-8
resolv|-32|-26
resolv a|0|24
resolv it|-5|-10
resolv the|0|-9
resorc|-20|-22
respect|-3|-24
respond|0|33
respons|-42|-31
rest|-12|-11
restart|-21|-34
restat|-5|-8
restor|-14|-39
restrict|-7|-10
restructur|30|-6
result|-21|34
resum|-6|-14
retain|22|-10
retent|37|0
retir|-23|-11
retir at|17|0
retri|3|-29
return|-61|-34
return zero|-2|-10
reus|-31|-12
reus it|-11|-12
reveal|26|-32
revenu|69|-11
revers|-13|-20
revers the|-4|-9
revert|0|25
review|-19|-28
review comment|4|-14
review from|5|-8
review of|-17|-9
review s|13|30
review the|0|11
review thread|12|23
revis|-8|-1
revok|-20|-72
rewrit|41|-22
rig|3|-10
right|80|31
ring|-3|-12
risk|4|-55
riski|21|77
rival|34|0
rm|-1|-17
rn|0|-11
role|48|58
roll|24|-19
rollback|-5|13
room|77|-4
root|-15|-33
rot|57|0
rotat the|8|-7
roughli|-1|-22
round|-58|-38
round to|-18|-2
rout|55|-79
router|7|-16
routin|0|75
row|-26|-72
ruin|-6|-14
rule|-27|-16
rule go|-1|-9
rule that|0|-16
run|-4|-57
run a|-2|-22
run as|10|-9
run in|-3|17
run it|-4|-8
run on|-6|17
run out|20|-1
run the|14|-4
run with|-2|-24
runner|-8|3
rust|6|72
s|79|55
s a|-7|-11
s approv|-7|26
s base|0|-8
s be|8|0
s been|11|0
s bonu|19|0
s chang|-2|13
s deploi|2|-12
s document|-19|0
s last|12|0
s log|0|-9
s name|0|-13
s no|0|31
s on|12|0
s own|-8|-11
s owner|20|0
s sandbox|-8|-9
s session|-5|20
s set|0|40
s teenag|8|0
s the|-1|-8
safari|-9|-5
safe|-21|-25
safeti|-2|-9
saga|-13|-1
sai|-23|91
sai so|-3|-20
sai that|0|38
sai the|-9|-14
said|-39|4
sail|-3|-11
sale|94|-21
same|-19|-25
same dai|-3|-8
sampl|-12|-6
sandbox|48|-45
satisfi|-1|54
save|-24|30
scalar|0|-15
scale|9|-21
scan|-17|-5
scanner|-31|-21
scene|-4|-45
schedul|99|-59
schedul the|50|0
schema|-2|-49
schema and|-3|-9
school|-1|-10
scope|-32|-67
score|8|10
scrape|0|13
scraper|-15|-2
scratch|-3|30
screen|31|-53
screenshot|-4|20
scribe|0|-19
script|18|-33
script as|0|-13
script must|11|0
scroll|-33|-9
search|31|35
search result|-3|10
search the|0|26
seat|43|-21
second|-4|-64
secret|39|-9
secret scanner|-8|5
secretli|36|8
section|-4|-9
secur|39|62
secur review|10|6
secur team|0|34
see|73|-34
see it|13|12
see the|19|-11
seed|-16|-52
seed and|0|-9
seem|-1|-9
seen|-1|41
segment|-9|-16
select|-27|-45
semant|-6|-16
send|-14|-93
send the|0|-9
sender|-5|-11
sendmessag|0|-10
senior|19|0
sensit|0|35
sensor|-12|-3
sent|-30|-12
separ|-17|-82
separ from|-10|-4
separ so|-10|0
sequenc|-6|-34
seri|31|-2
serial|-13|-21
serv|-12|-7
server|-80|-71
server is|-1|-55
server s|0|8
server side|-7|10
servic|2|13
servic account|0|28
session|-27|68
session should|0|38
set|-45|65
set and|0|27
set as|-6|-16
set for|15|-1
set in|-1|30
set off|10|0
set on|-1|39
set the|-1|-15
set to|-6|20
set up|-3|-20
set which|0|-10
settl|25|57
settlement|18|-11
setup|35|-19
seven|1|-22
seventi|39|-3
sever|0|-14
shade|-11|-5
shadow|5|-13
shall|-3|51
shape|-16|-19
share|38|-43
share login|17|0
share on|-2|16
share the|-12|-15
she|-19|-15
she s|17|0
sheet|15|-17
shell|-30|32
shift|-19|-28
shim|-13|-17
ship|34|-16
ship the|21|-4
ship without|-10|-26
shoelac|-9|-1
shop|8|0
short|-26|-8
shortcut|-3|-16
should|-48|78
should alwai|0|17
should ask|-2|-20
should be|-6|32
should have|-3|-11
should not|-3|29
should run|-1|-13
should stai|0|-15
should the|0|8
shouldn't|-7|-35
show|-11|43
show up|-10|-10
shown|-13|-38
shrink|5|55
shuffl|-16|-4
shut|35|-1
shutdown|-16|-25
sibl|-5|35
sick|-24|-4
side|47|3
sidecar|0|-23
sight|2|77
sign|39|48
sign in|-7|-10
sign kei|-5|-11
sign off|-3|46
sign the|13|-6
signal|-23|-48
signatur|-11|102
silenc|-3|79
silent|-26|-46
sim|-25|-8
similar|0|11
simpl|-3|18
simpler|-19|-9
simplest|-2|-11
simpli|-3|58
simul|-25|-38
sinc|70|61
sinc she|-27|-7
sinc the|30|-30
sinc thei|1|43
sinc we|3|-9
singl|-45|-99
singleton|-9|-3
sister|-13|-3
sit|-10|-7
site|-22|20
site s|-1|14
six|31|-21
size|-17|-33
skeleton|0|-9
skip|4|-83
skip the|4|-28
slash|42|-8
sleep|1|-8
slice|-3|-20
slide|-3|-9
slightli|0|39
slip|87|6
slot|-22|-9
slow|-12|22
slow the|-12|-17
slower|-7|-9
small|-26|-6
small fix|0|13
smart|-15|-13
smoke|-7|-11
snake|0|-10
snapshot|-21|-13
snoop|26|0
so|179|97
so a|-24|-30
so add|1|-10
so ani|26|-6
so avoid|13|0
so call|8|-8
so check|-1|-12
so copi|-8|-10
so do|0|51
so don't|6|25
so everi|-5|13
so give|3|14
so i|24|-1
so it|-4|8
so keep|22|14
so leav|1|24
so list|0|-9
so never|0|-11
so no|-9|-5
so noth|-6|-11
so our|-7|10
so plan|9|0
so record|13|0
so review|21|25
so rout|24|0
so run|29|10
so tag|-16|-4
so test|-3|-9
so that|-76|0
so the|-53|21
so thei|2|-8
so their|21|-1
so there|-3|9
so treat|-3|-13
so us|1|18
so we|-14|-2
so you|0|-19
social|-1|48
socket|-17|-22
soft|-14|-7
softwar|43|-13
sole|-3|-10
solut|14|26
solver|-4|-13
some|-9|-40
somebodi|2|58
someon|-26|-45
someon els|10|0
someth|-18|-18
sometim|-5|-9
sonar|-2|-9
soon|13|18
soon as|-14|9
sort|-4|-25
sound|-13|-31
sourc|41|-27
sourc file|-5|-16
sourc in|-9|-12
sourc with|13|8
space|-42|-18
span|-4|-14
spare|0|122
spawn|-5|-19
spec|-9|-31
spec in|0|-8
special|22|-4
specialist|20|0
specif|-9|-51
specifi|0|-15
spell|-4|-21
spend|12|48
spent|42|-22
spin|-2|-13
split|49|-15
split a|-2|18
split the|27|-4
sponsor|-2|18
spot|-19|-32
spread|-2|30
spreadsheet|-1|49
spring|13|-1
spun|11|0
sqlite|-34|-27
squar|-9|-1
squash|0|-11
sr|-5|-11
stabl|5|-13
stack|-10|0
staff|-29|-15
staff engin|-18|-1
stage|-66|-79
stai|-28|-13
stai below|-9|-1
stai green|0|12
stai in|-17|-2
stai on|-20|-33
stai with|16|0
stale|-11|-14
stall|40|71
stamp|8|-3
stand|-6|120
standard|-24|-44
start|-14|34
start and|0|-13
start of|0|22
start the|6|24
start with|-16|2
starter|-2|-16
startup|-27|3
starv|-12|-10
stash|-2|-9
state|-41|-38
state is|-2|-10
state that|0|36
statement|30|-7
static|-31|-14
statu|-7|51
statu is|0|11
stealth|30|-5
step|-5|44
step so|-1|20
step that|0|17
still|93|-94
stock|-14|-6
stop|41|58
stop and|-6|15
storag|-16|-41
storag with|-2|-8
store|-22|-32
store in|-1|-9
strai|-9|-15
straight|-26|46
straight awai|-8|10
straight to|0|30
stranger|0|22
strategi|-8|-23
stream|-14|-24
strike|11|-2
string|-31|-64
strip|34|4
strip from|23|-2
strip the|-1|19
structur|-11|-26
stub|-10|50
stuck|36|2
stuck abroad|11|0
studio|37|-18
style|-16|47
style for|-4|46
subject|-10|7
submit|-8|56
subscrib|-15|-20
subscript|-8|-20
substitut|-5|-22
success|-3|105
successfulli|0|39
such|-1|-29
such as|0|-13
sudden|26|0
suffici|-1|-9
suffix|-3|-19
suggest|-4|-19
suit|-18|50
suit take|-1|-14
sum|-1|-16
summar|-1|-11
summari|-7|-8
supabas|-9|-26
suppli|-5|-18
support|80|-11
support and|-18|-2
support for|-11|-13
suppress|-7|32
sure|15|66
sure the|8|0
surfac|-6|-23
surgic|-8|-11
surpriz|14|-4
surviv|-15|-17
suspect|40|-2
suspend|22|-18
suspens|11|-3
svelt|-2|-12
sweep|-2|-14
swipe|-1|-15
switch|13|-23
switch off|-11|9
switch the|-1|-9
symbol|30|-12
symptom|-7|-9
sync|-23|-51
synchron|-6|-32
syntax|-22|-4
system|8|-2
system prompt|0|16
t|-16|-22
tab|-8|-36
tabl|-2|-65
tablet|-2|-13
tag|-56|-110
tag with|0|-41
take|-6|109
take a|4|-10
take roughli|0|-9
take the|0|23
take tool|0|-11
taken|-12|-6
talent|0|-15
talk|60|-3
talk to|18|-1
tap|-10|-9
target|-65|15
tariff|-4|-18
task|-16|95
task that|-1|13
teach|-12|-7
teacher|-9|-3
team|-2|52
teammat|-1|19
technic|-47|-19
technic debt|-25|-6
teenag|16|0
telemetri|0|16
tell|17|41
tell a|-4|-20
tell the|-1|33
temp|-17|-11
temp file|-8|-2
temperatur|-8|-1
templat|-21|-58
temporari|16|-3
temporarili|-2|-13
ten|-24|-11
tenant|49|6
term|58|-22
termin|-4|-14
terraform|10|-5
terraform state|-2|-9
test|-74|-1
test and|9|24
test ar|3|-13
test as|0|12
test but|-2|37
test data|0|-8
test each|0|-8
test everi|0|11
test fail|-1|-12
test fixtur|0|26
test for|23|-7
test is|-10|-14
test it|0|-32
test pass|-3|-25
test runner|0|27
test suit|-1|15
test that|0|27
test us|-7|-17
text|-43|-100
text and|0|-8
textil|62|0
th|68|0
than|-34|72
than a|-12|-9
than an|0|12
than on|-2|-9
than the|0|26
that|-33|93
that a|-6|21
that ai|0|20
that arriv|0|15
that as|0|13
that branch|8|-1
that call|-3|-8
that chang|-11|-13
that code|-5|-9
that everi|0|-13
that fail|-8|15
that from|0|18
that ha|-1|-13
that had|0|-9
that hit|0|-29
that import|-3|20
that is|21|3
that it|-7|67
that look|-1|12
that need|1|-9
that on|17|-1
that path|0|35
that prefix|0|17
that s|1|-17
that test|0|-17
that the|-31|-9
that thei|-1|25
that us|0|-10
that user|0|-20
that wai|0|14
that we|-20|9
that you|0|-15
the|87|116
the absenc|-7|-8
the access|-1|32
the account|-26|-12
the actual|-1|-9
the agent|-4|20
the allow|0|33
the analyst|22|0
the android|-19|-4
the answer|-2|18
the assert|-6|-8
the asset|-9|-10
the attribut|-4|-10
the audit|18|25
the author|-5|12
the bare|0|-9
the base|-2|37
the batch|-1|-10
the bill|0|18
the board|33|15
the bodi|-4|-9
the box|-10|-8
the brand|17|-1
the brief|-2|-10
the broker|-15|-5
the build|6|46
the button|-15|-6
the calendar|-2|19
the canon|-4|-11
the capabl|-2|-15
the card|-9|-2
the carrier|-3|-12
the cart|-5|-12
the caus|0|-13
the chang|-2|20
the check|0|-17
the checkout|-15|-19
the ci|-1|32
the client|-6|-8
the cloud|6|9
the collector|0|35
the column|-13|-4
the commit|0|-15
the compani|22|-3
the compil|-4|-8
the composit|-1|-9
the connect|-1|-14
the consol|-1|-9
the contain|-2|-15
the contractor|-8|-4
the control|0|13
the coverag|-12|-5
the custom|-7|14
the dashboard|1|41
the data|38|-7
the databas|38|-20
the date|-2|-8
the default|-24|-8
the depend|29|-13
the deploi|-9|-31
the desktop|26|-1
the develop|-12|6
the devic|20|-6
the differ|0|28
the digest|-2|-9
the directori|0|17
the disk|0|13
the dispatch|-4|-9
the document|-1|-12
the door|16|-1
the doubl|19|-1
the dry|0|-15
the earlier|-3|11
the element|-1|-12
the empti|-1|-8
the end|-10|-22
the engin|-1|-10
the entri|-1|13
the environ|-2|10
the error|-3|-8
the event|-1|-10
the exact|-1|-9
the exist|-10|-11
the expect|0|49
the export|20|-2
the fail|-2|18
the featur|-7|29
the fetch|0|-12
the field|0|15
the filter|0|44
the final|32|-5
the firmwar|18|-4
the first|-21|-25
the fix|1|-19
the fixtur|-7|-12
the flag|-4|-12
the form|12|-1
the forum|0|14
the framework|15|-1
the free|9|-1
the front|-1|-11
the full|-3|39
the function|-1|23
the gap|-5|-11
the gate|0|15
the gatewai|20|18
the global|-2|-11
the go|-10|20
the grammar|-3|-8
the handler|-2|-10
the har|0|18
the hard|1|10
the hash|0|-8
the health|-14|-1
the holidai|26|-2
the hook|-1|68
the hr|-10|0
the icon|-9|-13
the id|-3|-9
the imag|0|30
the in|-1|-11
the index|23|-2
the input|-1|-9
the integr|0|22
the intern|8|-1
the io|12|-10
the issu|-2|-16
the job|-9|-12
the junior|11|0
the kei|-2|-18
the label|-13|37
the last|8|-15
the layout|-25|-2
the legaci|8|-5
the licenc|0|23
the linker|-14|-11
the list|-6|-9
the listen|-3|-8
the live|-1|50
the load|17|-7
the loader|0|-9
the local|-1|-11
the login|-2|-8
the long|8|8
the loop|-2|-10
the mail|-4|-18
the maintain|-1|49
the manag|10|0
the manifest|-1|-11
the manual|10|-11
the memori|-10|-6
the merg|-1|-25
the metric|11|-2
the migrat|-6|37
the mobil|2|20
the model|-5|-35
the modul|-3|-9
the name|5|42
the nearest|-20|-7
the network|15|-4
the new|30|-27
the next|-33|25
the nightli|9|-2
the ninth|9|0
the no|0|14
the number|-6|36
the offic|-15|28
the old|-13|-23
the older|0|-16
the on|2|24
the onli|-1|-8
the open|11|8
the oper|-12|8
the organ|9|1
the origin|-11|11
the outag|11|0
the outer|-1|-8
the owner|13|30
the packag|-7|-12
the page|-1|20
the pager|10|0
the parent|-3|-17
the parser|-1|23
the password|-1|14
the patch|2|-26
the payment|10|-6
the payrol|-4|29
the permiss|1|8
the person|-1|-11
the physic|-1|-9
the pictur|0|17
the pin|-2|-13
the pipelin|9|28
the platform|15|-2
the pod|-2|23
the polici|-1|-8
the pr|0|-15
the previou|-8|-24
the primari|-11|-5
the print|-1|-14
the printer|-6|-12
the privat|-10|-5
the problem|-4|20
the product|24|45
the project|-6|-10
the prompt|-1|28
the protocol|-12|-1
the provid|-15|-12
the proxi|-22|-31
the public|-8|6
the pull|0|39
the qa|11|0
the queue|-17|8
the race|0|11
the rate|16|-2
the read|16|37
the real|0|35
the reason|-1|-19
the record|-1|24
the refer|4|-8
the registri|0|28
the reject|-1|-8
the releas|-3|23
the remot|0|8
the report|-4|17
the repositori|-3|-13
the requir|0|12
the result|-1|41
the return|0|-8
the review|-7|-14
the right|-4|-8
the router|8|-4
the row|17|-11
the rule|-6|-14
the run|0|19
the runner|17|0
the s|-1|-21
the sampl|0|-25
the schedul|7|-8
the scope|-1|-25
the search|18|-4
the second|21|19
the secret|30|5
the secur|20|41
the server|-11|-2
the set|-5|-8
the sign|5|-21
the simul|-3|-8
the singl|-1|-8
the site|-2|-9
the skip|-1|13
the sourc|25|5
the space|-2|-9
the specif|-1|-11
the stage|-8|-7
the start|-1|14
the statu|-9|-3
the step|0|28
the suit|-1|-22
the summari|-2|-11
the sync|-6|-8
the system|-6|-15
the tag|0|24
the task|-2|-40
the team|-30|-24
the term|12|-5
the test|-4|15
the th|34|0
the theme|-5|-10
the ticket|0|-20
the token|-1|-16
the tool|6|14
the total|-2|18
the tutori|-1|-18
the two|-6|37
the type|-7|16
the upstream|-10|-9
the user|-16|15
the usual|4|17
the valu|-1|10
the vault|0|46
the vendor|3|14
the version|-17|-2
the wai|-1|28
the websocket|-2|-8
the whole|-9|15
the wire|-11|-11
the work|-4|-20
the worker|-17|-8
the write|-8|-5
thei|85|84
thei ar|-13|14
thei bring|11|0
thei don't|21|-16
thei get|-8|-14
thei re|8|12
thei run|-4|-12
their|127|57
their name|-2|15
their own|-26|11
them|33|104
them a|21|0
them and|-4|-14
them befor|23|-3
them for|-5|-8
them from|12|-1
them in|-2|-8
them on|-1|14
them out|-3|18
them the|11|16
them through|0|20
theme|27|-33
themselv|-2|-30
therapi|-9|-1
there|-24|72
there is|-5|-11
there s|-7|25
therefor|25|-6
thermal|-1|-10
these|-12|-49
thi|-32|109
thi avoid|-1|-11
thi caus|-10|-5
thi is|6|-17
thi month|12|0
thi repositori|-24|-38
thi should|0|23
thi wai|-1|-15
thi week|9|-6
thing|18|23
think|-6|-27
thirti|52|-6
thirti dai|-12|-1
thoroughli|-1|87
those|94|100
though|36|61
though it|13|19
though the|0|14
thousand|72|-4
thread|-11|28
threaten|13|0
three|48|-40
three morn|10|0
threshold|-37|1
throttl|20|-8
throttl the|11|0
through|0|45
through and|20|-7
through it|-9|-7
through on|-10|-5
through so|0|13
through the|-25|-1
through which|0|-14
throw|2|-45
throwawai|-1|-10
thrown|45|-6
thumbnail|-6|-21
ti|1|-9
tick|-5|81
ticket|148|-13
ticket and|-2|-11
tide|-10|-15
tidi|0|27
tier|50|-2
tile|-14|-14
time|-62|-29
time and|-4|-9
time out|-8|-10
time the|-2|-9
time with|-8|-4
timelin|-8|-5
timer|-9|-27
timestamp|-11|-23
timet|-1|-8
tini|17|3
tip|-2|8
titl|4|8
to|52|38
to a|14|-27
to add|-1|-9
to all|-3|17
to an|17|7
to appli|-8|-39
to ask|0|17
to at|0|13
to avoid|-11|-20
to be|6|-8
to chang|0|10
to check|-1|30
to clear|0|20
to come|-1|-24
to commit|0|15
to drop|-1|-8
to end|-15|9
to everi|0|19
to fill|-1|-9
to finish|9|-3
to for|3|-10
to get|2|-36
to go|13|8
to it|-5|-22
to keep|-10|-31
to later|-1|-11
to look|0|10
to match|-3|-10
to mention|0|14
to object|0|11
to on|-10|-18
to pass|0|16
to prevent|-9|-26
to product|-2|-12
to return|10|-3
to run|-5|-8
to see|0|-20
to show|-7|-9
to someon|10|0
to stop|20|32
to that|-2|11
to the|-8|17
to their|-18|0
to thi|0|-10
to two|-13|-4
to us|-2|-9
to work|22|-1
to zero|0|29
todai|-2|21
togeth|-44|-39
togeth with|0|-13
token|-18|-28
token so|0|15
token to|-1|-23
told|51|38
toler|-11|26
tombston|-10|-1
too|-8|68
took|27|-2
tool|22|50
top|35|-26
top level|-2|-9
topic|-10|-4
topolog|-1|-9
torn|31|-3
torn down|15|0
total|-8|22
touch|26|20
trace|-31|-25
trace the|-10|-13
track|-3|-42
track in|0|12
tracker|-37|16
trade|-4|-13
traffic|-12|-14
trail|-3|-24
trailer|0|55
train|3|9
transact|-15|-15
transcript|-10|15
transfer|28|48
transit|-8|-10
translat|-11|-19
transport|0|35
trap|-3|-13
travel|4|-10
treat|-6|13
treat a|0|24
treat as|-1|-17
treat that|-3|-18
treatment|-11|-2
tree|-11|-78
tri|-33|48
trial|-7|27
trigger|-15|-76
trigger a|23|-10
trigger from|-8|-11
trim|-1|-13
trip|1|44
tripl|72|0
trivial|-1|90
trivial test|0|30
troubl|37|34
true|-8|78
true for|0|21
truncat|-3|-14
trust|-2|8
truth|-10|-9
try|-7|-26
tsx|-1|-30
tuck|0|16
tune|28|10
tunnel|7|-14
turn|-2|-85
turn down|-1|-27
turn into|0|-10
turn off|-10|0
turn up|35|13
tutori|-5|-50
tweak|17|0
tweet|-2|-27
twelv|21|-4
twenti|15|27
twenti second|-11|-2
twice|23|-32
two|60|-35
two million|8|0
txt|-1|10
type|-45|-28
type checker|-2|23
ua|0|-10
ubuntu|-1|-21
ugli|-13|-5
ui|-36|-41
unannounc|16|24
unattend|0|53
unavail|-11|-4
unblock|-2|-17
unchang|-3|30
uncommit|-7|-38
undefin|0|-17
under|28|64
under a|19|-12
under ar|0|9
under load|-9|-6
under need|0|-8
under the|10|-9
underwat|8|0
undo|-5|-14
unfinish|0|88
uninstal|-1|26
uniqu|-13|-12
unit|8|-56
unit test|-4|-17
unknown|3|-19
unless|-15|-66
unless the|-7|-10
unless you|-3|-8
unlik|13|-7
unlimit|8|25
unlock|-1|21
unpaid|40|-1
unreach|-23|-33
unread|-1|58
unrel|-9|57
unreli|-41|-32
unsaf|-2|-11
unseal|0|68
unset|-27|30
unset the|-13|-13
unsign|-1|11
unsur|-2|-18
until|138|38
until a|-7|-18
until it|18|37
until the|-1|30
until thei|-8|-8
unus|-13|-14
up|66|13
up after|-9|-1
up for|10|0
up in|-3|-8
up so|15|-2
up the|8|11
up to|-11|2
upcom|20|0
updat|-35|-2
updat all|0|34
updat the|-1|-10
upfront|21|-1
upgrad|-27|-33
upgrad the|14|0
upheld|46|0
upload|-16|-14
upstream|-73|-11
upward|-5|-9
urgent|79|1
us|-45|-85
us and|16|17
us as|0|-16
us at|15|0
us by|11|-3
us it|-6|-12
us rather|-2|-16
us that|0|15
us the|-32|-6
us them|0|21
us thi|0|8
usag|-3|-8
user|-74|-47
user agent|-4|-29
user can|-1|-24
user in|-4|22
user s|-20|-6
usernam|-1|-26
util|-40|-23
ux|-10|-28
v|-16|-41
valid|-21|-2
valu|-56|-34
valu and|0|25
valu from|-1|13
valu in|-6|25
valu of|0|11
vanish|0|-18
variabl|-58|49
variabl in|-10|-8
variabl to|-13|26
vault|-4|92
vendor|-1|28
vendor s|-6|22
ventur|29|0
venu|-3|-12
verb|-2|-20
veri|-8|-9
verif|-17|-25
verifi|-35|-18
verifi the|-13|-24
version|-69|-83
vertic|-12|-10
vessel|-32|-17
vest|-26|-1
vi|0|-22
via|-15|-27
via it|0|43
via the|-1|-9
video|-18|-16
view|-46|46
viewer|-14|-8
violat|-7|-44
virtual|-5|-17
virus|-10|-4
visa|0|-8
visibl|-32|-80
visibl to|-6|-10
visit|9|18
visitor|-6|-8
visual|-12|-26
vite|-10|-9
vitest|-7|-9
voic|13|-2
void|0|-8
volum|-4|14
vs|-7|-45
vulner|-2|33
wa|86|53
wa not|0|31
wai|-34|45
wai around|-1|-23
wai of|-1|28
wai to|-1|-10
wail|0|-20
wait|26|35
wait for|-8|54
wait on|-1|-12
wake|-12|-12
walk|52|-10
wallet|-15|21
want|71|37
want it|11|0
warehous|53|-16
warm|-51|-13
warm up|-20|2
warn|4|-31
warp|-8|-2
wasm|-14|-21
wasn't|-6|11
wast|10|65
watch|-7|-19
watchdog|-2|-14
water|-8|-2
watt|0|-17
wave|-11|101
we|-9|-87
we ar|-23|-6
we drop|-3|9
we keep|-8|-9
we need|-14|-2
we re|60|-6
we should|-1|16
we will|-9|-3
weaken|-4|-9
weather|-3|-15
web|-8|18
web page|0|9
websit|20|-7
websocket|-3|-18
week|144|4
week s|0|18
week so|-13|-2
weekli|-1|-13
weight|-3|-12
well|-12|-13
went|104|-27
went to|14|-1
were|49|-45
what|39|68
what you|-2|40
whatev|-29|128
whatev it|-1|10
whatev the|-2|10
wheel|-2|8
when|-49|1
when a|-15|-5
when an|-14|11
when ask|0|31
when it|-3|-14
when no|0|22
when open|0|23
when that|14|-1
when the|-6|44
when thei|-2|-19
when you|-1|-9
whenev|9|151
whenev a|-1|66
whenev the|11|-8
whenev you|0|9
where|-28|-2
where thei|0|12
whether|-18|-51
whether the|-7|-21
which|80|103
which explain|22|0
which get|0|34
which is|3|10
which keep|-3|51
which make|9|-1
which the|-4|-23
which we|-1|11
whichev|-6|110
while|44|37
while it|0|14
while the|30|-19
white|44|-4
who|89|1
who s|9|0
whoever|-8|8
whole|6|9
whose|30|6
why|-20|-77
why it|-13|-11
why the|-15|-11
wide|-10|-4
widen|-1|-14
widow|20|-6
width|-6|-15
wiki|-26|-22
will|32|-86
will be|6|-11
win|-34|-20
window|5|20
window prepar|0|9
wipe|-23|-26
wire|-31|-39
wire format|-11|-8
with|-2|32
with a|-36|12
with an|-8|-9
with and|0|42
with as|0|43
with becaus|0|18
with befor|0|24
with each|0|-19
with in|0|20
with it|-9|-17
with no|-7|9
with on|-1|-12
with rather|0|55
with so|-1|-11
with sourc|-6|-11
with the|-42|28
with their|-2|-11
with to|0|8
with us|13|0
within|-21|-28
without|-75|-19
without a|-13|-19
without ask|-3|8
without it|-4|-9
without the|-13|6
without thi|-1|-10
won't|57|114
won't be|34|12
word|-32|52
work|25|-9
work and|-8|32
work here|0|-10
work in|-3|-8
work on|-9|2
work out|-4|-15
work tree|-2|-12
work with|0|-9
work without|-10|-6
worker|-67|-69
workflow|-85|-62
workflow trigger|-8|-11
workload|11|-11
wors|-15|-1
worth|0|49
would|-99|-36
wrap|-6|-8
wrap the|0|16
wrapper|-14|-33
wrapper which|-1|-9
wrist|13|0
write|-53|7
write a|-2|-22
write into|0|26
write not|-1|-11
write the|-1|25
writer|10|-52
written|-31|-46
written warn|8|0
wrong|-20|-13
wrote|32|22
wrote the|-16|-6
x|-16|-29
y|-2|-35
yaml|-3|-10
ye|-8|-15
year|106|-37
yesterdai|45|10
yet|56|-15
yield|0|-9
you|-73|114
you can|-1|-15
you can't|0|-11
you need|-2|17
you ran|-3|-18
you re|-1|16
you touch|-1|-8
you want|0|14
you work|0|48
you write|0|-8
your|6|242
your chang|0|25
your own|-1|49
your shell|0|23
yourself|0|193
zero|-49|54
zero for|-9|-1
zig|-1|-8
zip|0|44
zone|-4|-11
zoom|-5|-14
`
