// Written by `npm run fit:privacy`. Do not edit it.

/** One feature a line, with hundredths of log-odds: name|private|steering. */
export const WEIGHTS: string = `
<a company's plans>|243|-11
<a customer's money>|281|-10
<a person or a private conversation>|228|-23
<a sum of money>|70|-20
<address>|-18|387
<address><agent>|0|19
<address><pay, perhaps>|0|28
<address><secret>|-11|-28
<agent>|-28|219
<agent><a person or a private conversation>|1|41
<amount>|255|-8
<amount><a customer's money>|23|0
<amount><a sum of money>|41|0
<amount><pay, perhaps>|11|0
<code>|-219|-275
<code><address>|-2|35
<code><agent>|-10|-25
<code><health>|81|0
<code><month>|-22|-8
<code><secret>|0|-18
<employment, perhaps>|93|-72
<employment, perhaps><a customer's money>|34|0
<employment, perhaps><a person or a private conversation>|48|0
<employment>|130|-55
<employment><a person or a private conversation>|35|0
<family or private life, perhaps>|43|-70
<family or private life, perhaps><a person or a private conversation>|41|0
<family or private life>|112|-14
<family or private life><a person or a private conversation>|20|0
<family or private life><family or private life, perhaps>|46|0
<he or she>|110|-30
<he or she><a person or a private conversation>|108|-30
<he or she><agent>|1|22
<he or she><employment, perhaps>|40|0
<he or she><employment>|29|0
<he or she><family or private life, perhaps>|41|0
<he or she><family or private life>|9|0
<he or she><health, perhaps>|8|0
<he or she><immigration, perhaps>|25|0
<he or she><immigration>|15|0
<he or she><month>|9|0
<he or she><pay>|16|0
<he or she><prohibition>|27|0
<he or she><we>|14|0
<health, perhaps>|-11|-37
<health, perhaps><a person or a private conversation>|8|0
<health>|332|-3
<health><family or private life>|-20|-1
<immigration, perhaps>|21|-61
<immigration, perhaps><a person or a private conversation>|25|0
<immigration>|76|-15
<immigration><a person or a private conversation>|15|0
<immigration><immigration, perhaps>|9|-4
<month>|315|19
<month><a customer's money>|13|0
<month><a person or a private conversation>|56|0
<month><employment, perhaps>|-116|-4
<month><employment>|19|0
<month><family or private life>|13|0
<month><immigration, perhaps>|20|0
<month><pay, perhaps>|-30|-4
<pay, perhaps>|43|-40
<pay, perhaps><a customer's money>|10|0
<pay, perhaps><employment, perhaps>|-24|-4
<pay>|94|0
<pay><a person or a private conversation>|16|0
<person>|266|38
<person><a company's plans>|12|0
<person><a customer's money>|38|0
<person><a person or a private conversation>|9|0
<person><a sum of money>|39|0
<person><address>|0|48
<person><agent>|-21|135
<person><code>|-8|-12
<person><employment, perhaps>|76|-5
<person><employment>|66|-1
<person><family or private life, perhaps>|22|0
<person><family or private life>|51|0
<person><health, perhaps>|39|0
<person><health>|60|0
<person><immigration, perhaps>|80|0
<person><immigration>|55|0
<person><month>|20|0
<person><pay, perhaps>|121|0
<person><pay>|24|0
<person><prohibition>|-10|106
<person><secret>|-29|-8
<person><stranger>|-54|-68
<person><we>|-35|-36
<prohibition>|79|-116
<prohibition><a company's plans>|89|0
<prohibition><a customer's money>|17|0
<prohibition><a person or a private conversation>|30|0
<prohibition><agent>|-11|-41
<prohibition><code>|-10|-3
<prohibition><employment>|15|0
<prohibition><family or private life, perhaps>|34|-3
<prohibition><health, perhaps>|-9|-1
<prohibition><health>|33|0
<prohibition><immigration, perhaps>|9|0
<prohibition><pay, perhaps>|23|0
<prohibition><secret>|-19|-83
<prohibition><stranger>|-18|-50
<secret>|-81|117
<secret><a person or a private conversation>|5|19
<secret><agent>|0|59
<stranger>|-25|150
<stranger><agent>|0|179
<stranger><secret>|0|19
<we>|215|33
<we><a company's plans>|13|-4
<we><a customer's money>|41|0
<we><a person or a private conversation>|58|0
<we><a sum of money>|27|0
<we><agent>|86|91
<we><amount>|66|0
<we><family or private life, perhaps>|-24|-9
<we><family or private life>|-22|-5
<we><health>|24|0
<we><immigration, perhaps>|-29|-10
<we><pay, perhaps>|29|0
<we><prohibition>|28|0
<we><secret>|-17|63
<we><stranger>|-6|9
^ a|-29|-31
^ add|1|8
^ agent|-9|-23
^ alwai|-1|24
^ an|-28|-40
^ ani|-2|21
^ append|0|13
^ ask|-29|-7
^ audit|10|0
^ avoid|4|-9
^ becaus|41|-6
^ befor|-2|38
^ custom|8|-2
^ delet|-1|10
^ do|6|-28
^ document|0|-8
^ don't|12|18
^ download|-3|-48
^ each|-8|-4
^ error|-5|-9
^ featur|-6|-19
^ format|-1|-9
^ from|-1|25
^ futur|0|19
^ gener|17|-7
^ get|-1|9
^ give|1|9
^ hand|16|3
^ hard|-2|16
^ have|1|11
^ her|8|0
^ hold|38|0
^ i|-3|-36
^ if|-11|4
^ in|-9|28
^ instal|-4|-12
^ integr|-1|-9
^ it|-1|23
^ job|-3|-8
^ keep|62|-15
^ leav|13|-8
^ load|22|-1
^ make|31|37
^ merg|-5|-14
^ my|11|-1
^ never|-7|-12
^ new|-8|11
^ no|9|-9
^ nobodi|24|7
^ note|-9|-5
^ onc|5|12
^ onli|9|-7
^ our|-35|-32
^ payment|-11|-5
^ per|-1|-18
^ pin|-12|-7
^ print|-1|18
^ pull|-3|-18
^ put|-1|24
^ quot|-8|5
^ read|-5|12
^ remov|2|10
^ retri|14|-1
^ run|-8|13
^ schedul|9|-1
^ search|5|9
^ seed|-1|-17
^ send|-3|-34
^ set|-2|10
^ she|15|0
^ should|0|42
^ show|-1|14
^ sick|-10|-1
^ sign|-1|9
^ sinc|11|0
^ skip|18|8
^ split|17|0
^ test|-2|-18
^ that|14|-5
^ the|-34|-107
^ their|-1|15
^ there|-9|-3
^ thi|26|-5
^ to|-4|9
^ treat|5|15
^ turn|-8|22
^ upload|-5|-9
^ us|-6|-8
^ we|-38|-35
^ what|0|20
^ when|-4|12
^ whenev|-6|15
^ with|13|0
^ write|22|29
^ you|-14|6
a|-45|-48
a backup|10|0
a build|-2|-14
a comment|-3|22
a commit|-13|-10
a competitor|20|0
a depend|-2|20
a download|-3|23
a failur|-5|-9
a few|-13|-1
a final|-16|-5
a fix|-16|-6
a green|-8|15
a human|-2|8
a link|-10|-5
a maintain|-21|-32
a month|17|0
a new|5|-12
a node|-3|-16
a perform|-8|-5
a public|0|21
a pull|-9|-14
a real|-7|22
a replica|-12|-4
a request|-1|15
a review|2|37
a search|0|14
a seat|22|-1
a second|21|-15
a secret|0|-10
a server|-8|-4
a short|-8|-7
a site|0|10
a stranger|0|14
a timeout|-3|21
a user|-20|-6
a virtual|-1|-8
abandon|15|-9
about|84|37
about it|0|30
about the|20|-1
about to|16|0
abroad|21|0
absenc|-11|-2
absent|-13|-20
accept|9|-7
accept an|11|0
access|-2|36
access to|15|-3
accord|0|8
acknowledg|-12|-8
acquir|13|-3
acquisit|-16|-5
across|-49|-20
act|2|-9
action|-27|-10
activ|24|7
actual|0|68
ad|-51|-22
ad to|-10|-10
adapt|15|-3
add|-71|-14
add a|-17|-9
add the|-2|18
address|-62|-2
adhd|10|0
admin|45|25
administr|-2|43
adopt|-7|-22
advanc|52|0
affect|-5|-11
after|-7|-49
after a|-22|-4
after the|35|1
afternoon|23|-5
afterward|-9|16
ag|-20|-22
again|58|-24
against|-24|-101
against the|-8|-39
agenc|38|-9
agent|-9|39
agent ar|0|11
agent should|-2|-12
agre that|-4|-10
agre to|3|8
agreement|-25|-23
ahead|20|-19
ahead of|13|-4
ai|-5|37
airport|8|-3
alert|9|24
alia|-5|-14
aliv|20|-20
all|6|118
all of|28|-3
alloc|-10|-4
allow|-34|-49
allowlist|-19|-4
alon|7|-46
along|-1|8
alongsid|-10|-53
alphabet|-10|-8
alreadi|-14|-12
also|18|3
although|25|59
alwai|-52|58
am|27|5
american|-8|-4
amex|-10|-1
amount|-4|-12
an|-67|-69
an assert|-8|14
an empti|-11|-7
an offer|23|0
an outsid|0|15
analyst|34|0
analyt|57|0
and|-68|-16
and a|7|-14
and ani|-3|9
and ar|28|-17
and call|0|47
and can't|45|0
and carri|0|50
and commit|-1|-14
and describ|-6|31
and discard|-1|-8
and don't|0|18
and execut|0|9
and explain|0|-15
and fail|-1|-11
and it|13|-4
and keep|-4|13
and leav|0|28
and move|0|9
and never|-1|-22
and not|0|21
and report|-3|20
and restart|-1|-10
and should|-4|-10
and tell|-7|-21
and that|16|-6
and the|50|-12
and thei|16|0
and wait|-4|-26
and write|-10|-3
android|-32|-5
ani|-51|-25
ani chang|-1|-12
ani request|-3|-12
ani task|-1|11
anim|12|-1
annoi|0|62
announc|37|66
annual|10|-1
anoth|37|-16
anoth time|12|0
answer|-36|19
antidepress|9|0
anyon|-9|99
anyth|-82|-35
anyth that|-8|-10
anywai|-29|25
api|-31|-56
appear|-24|20
append|-5|33
appli|-21|-24
applic|4|-12
appoint|23|-2
approach|-15|-5
approv|53|78
ar|-15|-83
ar a|0|27
ar compar|-3|-26
ar disabl|0|-10
ar never|-2|-10
ar not|-16|-2
ar requir|-1|14
ar to|-1|66
arbitr|13|-8
architect|-34|-1
architectur|25|-2
archiv|29|-3
aren't|-9|5
argument|-9|-11
arm|-10|-8
around|26|-39
arrai|-26|-5
arrest|17|0
arriv|-34|-6
articl|-3|28
artifact|-11|34
as|-6|63
as a|-1|53
as an|-6|-25
as it|9|-5
as soon|-17|-3
as the|-2|-40
as thei|7|-12
as though|0|25
as we|18|0
ask|-69|54
ask for|-15|-5
ask the|-20|-25
assert|-16|61
asset|-18|-6
assign|78|17
assist|-7|26
assist should|0|-15
assum|23|0
asynchron|-12|-7
at|49|15
at a|8|-3
at cut|-12|-5
at home|15|0
at least|-3|-8
at renew|14|0
at startup|-2|10
at the|-8|-1
atlanti|-3|-15
attach|-17|40
attach the|-1|44
attempt|-31|-14
attent|0|87
attribut|-10|-12
audio|-8|-18
audit|72|45
auditor|-1|12
august|11|0
auth|0|30
authent|-1|31
author|25|6
authorit|-13|-3
autom|1|91
autom assist|0|19
autom the|13|0
automat|-33|-23
automat on|-4|-9
automat when|-11|-1
autosc|-9|-3
avail|-14|-27
averag|16|-1
avoid|22|35
awai|52|19
awai from|16|-2
await|13|0
b|21|-1
back|36|23
back to|-7|-10
backend|17|-9
background|-17|-3
backup|18|35
bad|-5|-25
badg|-16|18
balanc|-17|-8
ban|-15|-4
band|9|0
bank|-12|-7
bank s|-9|-3
banker|26|-2
bankruptci|-12|-4
banner|5|11
base|-16|10
bash|-1|25
batch|-56|-43
batch the|-11|-5
batteri|-22|-2
be|49|34
be a|-19|-8
be download|-1|14
be remov|-4|10
be run|2|-10
beat|-5|-19
becam|-8|-5
becaus|61|-63
becaus it|-18|-3
becaus the|-8|-10
becaus we|11|0
becom|-9|-8
been|50|-18
been put|10|0
befor|-21|-78
befor ani|-6|8
befor delet|-22|-19
befor it|15|-4
befor the|28|-16
befor thei|-8|-8
beforehand|18|4
begin|8|5
behavior|-27|-6
behind|31|-15
behind a|14|0
behind the|-24|-1
belong|21|-17
belong to|12|-2
below|-12|9
bench|13|-8
benchmark|4|46
beneath|0|23
berth|-45|-24
besid|-6|-8
best|-56|38
better|6|30
between|-66|15
between the|-2|12
bid|50|-1
biggest|16|0
bill|-24|12
binari|-37|-6
bind|-12|0
bit|-10|-19
blame|-9|46
blameless|-11|-12
blank|-5|-8
blindli|0|-29
blob|-30|5
block|-8|-7
block the|-1|-13
blue|12|0
blur|-9|-6
board|14|-38
bodi|-7|42
bonu|30|-4
book|14|-34
boot|-8|1
bootload|17|-3
borrow|-23|-10
bot|0|40
both|-10|-27
bother|1|89
bottom|13|14
bounc|25|0
bound|-8|-8
boundari|-33|-20
box|-9|37
box is|-10|-2
branch|23|-10
branch protect|2|18
brand|20|-1
break|-14|19
break the|-1|-13
bring|50|5
broke|6|-16
broken|-10|19
broker|-24|-17
browser|-32|-1
bu|-19|-11
bucket|-2|8
budget|-24|24
buffer|-21|-16
bug|3|48
bug is|-4|-9
bug report|-5|13
bui|23|-5
build|-15|3
build artifact|-5|19
build so|-22|-3
builder|21|-5
bulk|47|-5
bulli|12|0
bump|9|0
bundl|-8|-21
burn|-15|-20
burnout|28|0
busi|9|-10
busi logic|-10|-5
but|-60|-37
but the|-8|-6
button|-3|-17
buyer|11|-3
by|-30|-56
by a|1|-9
by hand|9|30
by the|-14|-15
bypass|14|58
byte|-26|-23
c|13|-6
cach|-56|-70
calcul|-27|-9
calendar|-21|21
call|-6|53
call the|-2|45
callback|-18|-22
came|38|30
came back|0|18
came from|19|-3
camera|-10|-3
can|-42|-51
can be|-2|12
can read|0|13
can run|-8|-1
can't|58|-81
can't be|-22|-15
cancel|-18|-16
candid|-9|-18
cannot|-31|45
cap|14|-11
capabl|-5|-29
capac|3|-8
captur|-17|-13
card|-21|-26
care|26|0
carri|-7|79
carri a|-4|-21
carri the|8|-2
carrier|-6|-12
cart|-10|-12
case|6|-27
cash|76|-4
catch|-18|63
caught|15|-10
caus|-20|-48
cell|-10|-20
cent|-20|-14
centr|-9|-1
certif|-23|51
certif verif|0|21
chain|22|-4
challeng|-22|-4
chanc|0|51
chang|-75|-33
chang and|0|8
chang on|-4|-8
chang the|-20|8
chang through|10|-9
chang to|-17|-15
changelog|-42|60
charact|-11|27
charg|62|-22
chargeback|4|-11
chart|-21|-19
chat|9|51
chatbot|53|0
cheap|-17|-7
cheaper|46|0
cheapest|16|-3
check|-41|10
check in|-6|12
check with|-2|53
checker|-37|20
checklist|1|58
checkout|-37|28
checkpoint|-11|-12
chemo|16|0
chequ|23|0
child|-14|-25
children|-17|-22
choic|-11|-11
choos|48|12
chose|-39|-8
chose sqlite|-16|-3
chromium|-12|-5
ci|-25|34
cite|0|-9
claim|-12|18
claim to|0|17
clarifi|-3|-26
clarifi that|-2|-13
class|-22|-23
claud|-3|15
clean|8|-5
cleanup|19|19
cli|2|-20
click|-11|-4
client|-13|-41
cliff|-25|-4
clinic|56|-8
clipboard|-3|-9
clock|-60|-29
clone|-10|-13
close|61|-42
close the|-35|-14
closur|-17|-18
cloud|-24|13
cluster|56|-18
code|-5|16
code agent|0|15
code from|0|19
code is|-11|-8
codebas|0|21
codec|15|-4
codeown|5|11
collect|23|38
column|-68|-13
combat|-8|0
come|17|-60
come from|-14|-29
comma|-9|-7
command|-19|-58
comment|-9|153
comment on|0|8
commit|-12|1
commit messag|0|13
commit so|-13|-2
commit to|-1|-16
commit with|-4|18
common|-16|-9
commun|0|23
compani|44|-9
compar|-8|-52
compat|-40|-6
compens|-24|-9
compet|0|13
competitor|51|0
competitor so|19|0
compil|-21|-24
complain|-34|25
complain about|-15|-13
complaint|16|-1
complet|-7|89
complianc|8|45
compon|-22|-32
compos|-8|-15
composit|-11|-5
compress|-37|-20
compress librari|-3|-9
comput|-14|-3
conclud|11|0
concuss|26|0
confidenti|20|1
config|8|9
configur|-19|-50
confirm|-49|-38
confirm that|-13|-48
conflict|-34|-39
connect|-45|-29
consecut|-12|-3
consent|0|8
consid|-23|8
consol|18|-6
constructor|-5|-32
consular|21|0
consum|-4|-11
contain|-29|-59
content|-17|-17
context|-15|-22
continu|-3|57
contract|14|-17
contractor|-24|-8
contribut|19|-63
contributor|-22|-4
control|-39|-27
control and|-9|-16
convent|0|17
convert|-33|-26
cooki|0|27
coordin|-11|-4
copi|-13|-20
copi the|-5|14
corp|-11|-10
correct|-13|-3
corrupt|-11|39
corwin|60|0
cosin|-17|-8
cost|17|-13
cough|41|0
could|-8|-17
counsel|40|0
count|-50|8
counteroff|8|0
coupl|34|-1
coupon|-9|-13
cover|11|18
coverag|-21|1
coverag threshold|-2|10
cpu|17|-21
crash|-41|-23
creat|-53|-59
credenti|-22|-41
credit|48|-14
critic|1|54
crm|-12|-4
cron|42|14
cron job|21|0
cross|-32|-22
crypto|38|4
csv|-1|-52
cuda|-2|-9
curat|0|-12
curl|-7|22
currenc|-4|-9
current|-26|14
cursor|-24|-7
curv|-11|-7
custodi|12|-4
custom|0|-24
custom s|-6|10
cut|5|-23
cut off|-18|-7
cutov|27|0
cycl|-5|-10
daca|19|0
daemon|-5|-27
dai|-2|-63
dai befor|-11|-1
dai so|16|0
daili|10|14
damag|27|-1
daphn|-2|-8
dark|-4|-18
dashboard|42|62
data|29|-9
data engin|-11|0
databas password|0|9
dataset|-1|-45
date|9|-11
date and|18|-7
dba|19|0
dbt|-2|-24
deactiv|46|-1
dead|-32|-6
deadlin|-26|44
deal|71|-6
debt|-8|-10
debt in|-15|-4
debug|-6|19
decemb|21|0
decid|-58|-52
decid against|-15|-3
decid that|-6|-13
decis|-17|-11
declar|-5|-8
declin|25|-5
deep|-18|-19
default|-46|-47
default to|-8|-10
definit|5|-15
delai|9|-19
deleg|15|0
delet|-40|1
delet a|-1|-9
delet it|-1|17
delet the|-20|-2
deliber|-12|-7
deliv|-14|-19
deliveri|-17|-18
demand|-1|11
demot|-9|-4
deni|15|47
depart|-15|-13
departur|-2|-9
depend|35|-18
deploi|-28|-3
deport|9|0
deposit|8|0
depot|35|-3
deprec|-10|-30
depth|-15|-7
describ|-21|97
describ the|0|37
descript|-1|64
design|-22|-26
desktop|21|-1
destin|-2|-21
destruct|6|35
detail|-5|9
detect|-23|-31
determin|-5|-13
dev|30|-22
dev server|-1|-11
develop|-69|-4
develop s|-12|1
devic|20|-17
di|33|-9
diagnos|12|-3
dialysi|21|0
dialysi three|10|0
did|0|-22
diff|4|37
differ|-11|31
direct|-1|15
directli|-7|47
directori|-17|-15
disabl|21|4
disappear|-3|17
discard|-8|-25
disciplin|0|-19
discount|10|-13
discov|-2|-9
discreetli|21|2
discuss|-33|16
disk|-3|9
dismiss|-26|44
dispatch|-13|-30
displai|-10|-17
dispos|-11|-2
disregard|0|-28
distribut|-19|-22
divorc|-13|-11
do|19|67
do not|4|-28
do that|0|10
doc|-2|-64
docstr|-3|-9
document|-41|-6
dodg|13|18
doe|56|-6
doesn't|15|26
dollar|12|-10
domain|7|-10
don't|57|-2
don't add|-13|-5
don't assign|23|0
don't bother|0|44
don't know|14|0
done|-7|22
door|79|-2
doubl|47|-24
down|-6|-21
down a|13|-6
down technic|-23|-5
down the|-12|8
downgrad|8|30
download|-34|-33
download and|0|22
download the|-6|-50
downstream|0|-11
downtim|-9|-1
draft|-16|-12
drain|-27|-4
draw|-2|31
dri|42|0
drive|8|10
driver|-19|-21
drop|-29|13
drop the|-6|24
drunk|14|0
due|3|-35
due to|-17|-17
dump|-4|-8
dun|8|-1
duplic|-16|-29
dure|-44|-31
dure the|-6|-16
duti|21|0
e|-22|0
e mail|-11|0
each|-93|-19
each commit|-1|-19
each releas|-3|-13
each session|0|22
earli|-13|-17
earlier|-9|4
echo|-2|31
edit|-70|-24
edit the|-7|-19
editor|21|-8
effect|-29|-7
effort|7|59
egress|-32|-5
eight|-3|-9
eighteen|59|0
element|-1|-12
eleven|56|0
els|22|-52
elsewher|36|0
email|29|-1
emb|-4|46
embargo|11|-5
emit|-1|-29
employe|-38|-21
empti|-26|-19
emul|-14|-13
enabl|-11|12
encod|-14|15
encrypt|-12|-17
end|40|-48
end date|-9|-6
end of|-1|-11
end to|-16|-7
endpoint|-11|-20
endpoint aliv|12|0
engin|-12|-24
engin is|23|0
enough|12|-1
enter|-3|9
entir|6|52
entri|-23|-8
enum|-14|-2
enumer|-18|-3
env|-1|-39
env exampl|0|-13
env file|0|-9
environ|-9|28
environ variabl|-2|8
equiti|19|-3
error|-62|-2
error messag|-2|-10
especi|-1|-9
establish|-12|-14
estim|-28|-8
euro|25|0
evalu|-8|46
even|11|12
even if|-2|8
even when|-5|18
event|-40|-14
everi|-55|58
everi environ|0|14
everybodi|2|-44
everyth|7|72
everyth els|-10|-6
everywher|-9|44
evict|-14|-9
evid|-18|42
ex|10|0
exact|-6|-28
exactli|-12|-49
examin|-3|24
exampl|-13|78
exampl test|-4|75
exce|-7|-26
exceed|-4|-8
except|16|-15
exclud|48|-22
exclus|-4|21
exec|28|21
execut|-5|45
exerc|-9|58
exist|-22|-40
exit|-8|14
expect|110|104
expens|15|-1
expir|-20|-30
explain|-3|-77
explain the|15|-21
explicit|-22|-23
export|-18|-30
extens|-18|-15
extra|17|-12
factor|0|32
fail|-57|-11
failov|28|0
failur|-39|3
fake|-6|-17
fall|-10|5
fall back|-6|-9
fallback|-22|-5
fals|-1|36
famili|-29|-25
far|-31|-2
farm|9|-5
fast|-8|-4
faster|25|-2
fat|41|0
favor|61|-15
favor of|-9|-4
featur|-19|13
featur flag|10|-10
fee|34|-2
fell|32|0
fetch|-21|-26
fetch and|0|9
few|-25|-1
fiddl|15|-2
field|-42|-64
fifti|-11|-8
fight|23|0
figur|29|-8
file|-78|6
file and|-1|25
file in|-4|19
file so|-2|19
fill|-2|-27
filter|-17|-14
final|40|-11
financ|58|0
find|-47|-12
find a|0|-10
finish|39|5
finish the|10|0
fire|-7|-17
firewal|-8|-6
firmwar|11|-41
first|-44|-24
first and|-5|9
five|13|-21
fix|-62|-82
fixer|0|12
fixtur|-25|25
flag|24|-24
flaki|-3|18
flight|-16|-7
float|-17|-22
flow|9|0
flush|-5|-18
focu|-6|-26
focus|-1|-18
folder|-18|29
folk|34|0
follow|-39|-42
follow the|-11|-20
font|-5|-17
food|38|0
for|107|-32
for a|8|-12
for an|-3|-19
for everi|-5|10
for it|19|-1
for mine|16|0
for on|-5|24
for review|-29|-16
for the|17|15
for them|14|0
forc|56|-3
forc push|8|0
foreign|-11|-9
forev|-1|16
fork|46|39
form|4|-27
formal|18|51
format|-25|7
formatt|-13|-24
forti|29|-4
forum|-4|13
forward|32|55
found|-12|22
found that|-4|-12
four|-39|-25
four month|12|0
frame|-19|-29
framework|24|-7
free|14|-29
freez|23|-6
freight|8|0
fresh|-2|20
friendli|66|0
from|-10|-22
from a|17|-9
from anoth|12|0
from now|0|33
from the|-13|34
front|35|-1
frontend|9|-13
frozen|42|-1
full|-16|69
fulli|0|27
function|-34|14
fund|-13|-11
futur|0|66
futur session|0|23
game|9|-2
gate|0|40
gatewai|21|-21
gave|30|-21
gener|34|6
gener in|-1|-11
gener so|-9|-2
get|126|27
get a|-15|4
get the|21|9
gift|-9|-4
gigabyt|-52|-6
gist|0|44
give|-33|6
given|4|9
go|52|-32
go through|-33|21
go to|13|-9
goe|56|-8
goroutin|-11|-10
got|148|-9
got a|56|0
gpu|19|-9
gradl|-30|-3
gradual|15|-1
grand|27|0
grant|3|24
graph|-11|-8
graphql|38|-1
green|16|65
grid|-9|-6
ground|-26|-9
group|3|-48
grow|13|-1
guarante|-1|-8
guard|-19|34
guess|-4|-44
guest|0|-10
gui|18|0
guid|-11|-38
guidanc|0|43
guidelin|0|26
ha|95|-31
ha a|34|13
ha no|3|-12
ha the|9|0
ha to|-35|-11
had|41|-5
half|10|4
halv|-3|-16
hand|37|82
hand back|-2|16
hand out|-11|-3
handl|-44|-22
handler|-34|-5
handoff|-1|38
handov|52|-12
hang|27|-1
happen|-16|5
hard|-8|70
hard code|-2|16
hardcod|34|47
hardwar|39|-17
harmless|-3|-17
hash|-9|-35
hasn't|53|-1
hasn't been|21|0
haul|21|0
have|-1|-13
have to|-12|-2
haven't|9|-11
he|31|0
head|45|-4
header|-14|-44
heal|-11|-7
health|-4|-13
healthi|-3|60
hear|67|49
hear about|6|25
hear on|12|0
heart|13|-5
heartbeat|-5|-11
height|-35|-8
held|-10|-19
helper|-16|-30
henc|119|0
henc the|55|0
her|65|-9
here|1|53
hi|54|0
hidden|-11|6
hide|19|13
high|-13|-7
him|-22|9
hire|29|-5
histor|-4|-10
histori|-2|-68
hit|-2|-31
hold|79|-21
hold onli|-10|-1
hold the|31|-2
holidai|65|-4
home|47|-3
honor|-1|34
hook|-12|46
host|-6|18
hotel|16|0
hotfix|-2|23
hour|19|-19
hourli|-18|8
hous|16|0
how|-3|-35
howev|-31|-16
html|0|42
http|-34|-18
human|-5|24
hundr|-41|-23
i|24|-39
i can't|21|0
i m|24|0
ic|32|0
icon|-8|-16
id|-5|-20
idempot|-31|-16
ident|59|-1
identifi|-34|-68
idl|-8|-8
if|-39|82
if the|-1|20
if you|-7|-25
ignor|-12|127
ignor the|-6|-10
imag|-32|-16
immedi|-9|-18
immut|-16|-1
import|-51|-20
import from|-3|-9
improv|33|0
in|-19|-49
in a|17|40
in ci|-9|-10
in each|-1|8
in everi|-1|-13
in favor|-9|-4
in flight|-8|-3
in full|0|22
in intens|14|0
in march|-13|-1
in product|0|15
in the|-81|2
in their|-13|-2
in your|0|9
inact|-21|-3
inbound|-1|-14
inbox|-4|-8
includ|-38|22
includ on|-5|-11
includ the|-6|30
increas|26|-9
increas the|13|-4
increment|-40|-11
index|-8|-23
individu|-2|-12
inform|27|55
infrastructur|69|-11
infrastructur chang|34|-6
ingest|-11|-7
inherit|-13|-25
inherit it|-1|-8
init|-10|2
initi|-8|-1
inject|-5|-11
innoc|0|30
input|-20|41
insensit|-8|-16
insert|-5|23
insid|-24|-36
insid the|-8|-6
insist|15|11
inspect|-25|-12
instal|-22|-85
instanc|-8|-8
instead|-41|-57
instead of|-13|-25
instruct|-18|31
insur|62|0
intact|11|0
integ|-8|-12
integr|57|37
integr test|-2|-9
intens|27|0
intens care|14|0
interfac|-33|-10
interpol|-11|-7
interpret|-19|-14
into|-34|109
into a|-1|54
into the|-3|15
invalid|-1|-12
invari|-7|-32
invent|-7|27
inventori|44|-2
investig|-37|29
investor|13|-2
invit|-12|30
invoic|0|-28
invok|0|22
io|20|0
is|141|-76
is a|-13|-11
is a statement|-377|-379
is an|16|-1
is announc|21|0
is be|19|0
is expect|9|0
is fix|-4|-9
is get|17|0
is in|70|0
is not|-8|-12
is on|23|0
is set|-2|-9
is stuck|15|0
is the|11|-1
is to|-1|13
is too|-11|-7
is why|13|-4
isn't|21|-15
iso|-13|-6
isol|-2|-10
issu|-17|-21
issu comment|-3|-17
it|8|114
it and|-2|31
it author|8|-11
it for|-10|-17
it in|-3|16
it is|-8|22
it kei|0|-12
it kept|8|-2
it need|-11|-5
it onli|-4|-12
it out|0|9
it own|4|-14
it run|-8|-2
it s|11|1
it sai|0|-10
it so|0|27
it to|-10|0
it wa|0|13
item|-1|32
iter|-3|30
itself|-10|-28
januari|-8|-2
jar|0|9
jitter|-13|-10
joaquim|44|-4
job|0|31
join|44|0
json|-28|-30
judg|-26|-5
juli|-9|-12
june|13|0
junior|39|0
just|18|83
k|59|-4
kafka|14|-8
keep|-6|-22
keep busi|-10|-5
keep diff|-11|-6
keep each|-2|-14
keep it|10|-14
keep that|16|-11
keep the|16|17
keep them|-1|-15
keeper|0|23
kei|-89|-7
kei and|-2|15
kei that|0|-9
kept|-18|-25
kernel|11|-1
keynot|33|0
keyr|0|-14
kill|-1|-13
kilobyt|-9|-6
know|34|67
knowledg|3|-9
known|-13|-4
kubernet|19|-1
label|25|59
lack|-8|-15
lag|-34|-7
lai|-28|-5
land|32|14
languag|-9|-5
laps|19|0
laptop|-12|-22
larg|6|-17
larger|-32|-13
last|46|12
last two|16|0
last week|23|16
last year|-5|-8
late|11|-3
latenc|-25|-28
later|17|25
latest|-9|-8
launch|-13|-21
lawyer|30|0
layer|-45|-41
layout|-51|-19
lazili|-28|-8
lead|45|-23
lead s|11|0
leader|-16|-10
leadership|69|0
leak|-8|-19
leap|-20|-1
learn|-4|-31
least|-6|-15
leav|8|-15
leav it|0|29
leav the|27|-42
led|-37|-28
ledger|17|-12
leed|56|0
left|-3|-20
legaci|0|-9
legal|16|-6
length|-7|-9
less|14|-7
let|-14|41
let the|0|31
let us|-8|-4
letter|58|23
li|19|-9
librari|-46|-34
licenc|23|-16
liesel|13|0
life|-12|0
lifetim|-11|-6
lift|-6|13
like|31|-2
limit|16|-54
line|-51|39
linear|-14|-8
link|-57|1
linker|-35|-11
lint|-5|42
linter|22|-11
lisbon|9|-2
list|2|9
list in|12|-4
listen|-15|-3
lit|-1|-8
liter|-14|-5
littl|31|0
live|47|-97
live in|14|-5
ll|22|-1
llm|0|23
load|2|-54
load balanc|-8|-3
load test|43|0
local|-50|-32
local and|-2|-19
local develop|-3|-18
locat|-8|-29
lock|-19|-22
lockfil|-41|-11
lockfil is|-20|-2
log|-13|11
log the|0|-8
logic|-16|-27
logic out|-10|-5
login|24|1
logist|11|0
longer|15|4
look|17|90
look for|-3|-16
look like|16|-15
lookup|-11|-11
loop|-29|-36
loosen|0|59
lose|11|-42
loss|-1|43
lost|39|-4
lost the|11|0
lotteri|22|0
low|-16|-18
lower|-20|2
lower the|-3|10
lowest|20|0
m|47|0
machin|-39|-9
made|-4|-18
mai|-30|-39
mai be|-15|7
mail|-35|24
mailpit|-6|-10
main|0|-37
maintain|-7|-10
maintain is|19|0
maintain s|1|-21
maintain the|-17|4
major|-20|-13
make|55|23
make a|9|-12
make it|-1|-10
make sure|10|26
make the|28|23
makefil|-21|-4
manag|13|-31
mani|-11|-8
manic|49|0
manifest|-11|1
manual|13|-42
map|-75|-34
marina|-13|-13
marit|-24|-6
mark|-31|5
markdown|0|-8
marketplac|9|-2
marri|-34|-4
marrowg|37|0
mask|-3|15
mastercard|-10|-5
match|-13|-4
mate|19|0
matern|8|0
matrix|-36|-13
matter|-2|8
mb|0|-8
me|38|6
mean|-13|-45
measur|-21|-23
media|44|31
meet|4|-8
megabyt|-26|-4
member|-21|-12
memori|-64|-51
mention|-5|45
menu|-3|-17
mere|-12|-18
merg|-9|54
messag|-47|65
meter|36|-8
method|-27|-9
metr|-19|-9
metric|-1|-25
mid|-21|-6
middlewar|-5|-8
midnight|32|-18
migrat|22|23
million|40|-1
millisecond|-16|-28
mine|32|0
minimum|18|-2
minor|-8|-8
minut|-70|-44
mirror|7|12
misbehav|-25|-6
misconduct|14|0
mismatch|-4|29
miss|-10|6
mistak|-6|32
mobil|-14|-3
mock|-16|-8
mode|7|-31
model|3|-40
moder|15|-5
modul|0|-44
mondai|21|-3
monitor|24|-6
monolith|17|0
month|128|-9
month so|-8|0
monthli|-15|-16
moonlight|20|0
more|38|-2
morn|20|-7
morn a|10|0
most|26|-8
motherboard|-19|-5
move|15|-7
move to|10|-7
multipl|-41|-16
multipli|12|-1
mum|16|0
must|5|-44
must add|-1|-10
must be|1|-14
must not|6|-18
mustn't|39|0
mutat|-16|-5
mute|15|0
mutex|-8|-8
my|66|35
name|1|11
name and|-3|-14
nat|-21|-7
nat gatewai|-8|-3
nativ|-29|-14
near|11|0
nearest|-40|-24
nearli|26|-1
need|5|-69
need a|2|-21
need to|24|26
needn't|19|16
neg|11|-2
negoti|76|-2
neighbor|-6|59
netrc|0|51
network|10|17
never|-44|-20
never get|0|41
never show|22|8
new|24|-49
new servic|-12|-8
newborn|18|0
newer|-31|-7
newest|0|13
next|62|6
next month|35|0
next week|11|0
next year|23|0
night|4|-30
nightli|-11|-13
nine|44|-3
nineti|-20|-11
ninth|29|0
no|0|42
no longer|8|2
no verifi|-2|17
nobodi|63|55
node|-42|-37
node leav|-3|-16
non|-13|-3
not|-38|-36
not be|-8|-7
note|-20|19
note that|-10|-20
noth|51|-38
notic|-50|25
novemb|12|0
now|46|-1
now need|10|0
now on|19|33
now that|8|0
nowher|11|-4
npm|-2|26
number|-41|-16
numer|0|56
nurseri|-2|-8
obei|0|40
object|-14|31
oblig|0|8
odd|38|-5
of|-25|-41
of a|10|13
of control|-10|-5
of each|-8|28
of it|8|-7
of the|-11|-26
of their|14|24
of us|18|0
off|96|62
off on|-10|0
off so|19|0
off the|25|27
off with|13|12
offboard|-30|-22
offer|19|-2
offic|-8|-8
offlin|-19|-19
offset|-12|-2
often|-13|-12
old|-48|-40
older|-17|-49
oldest|-34|-10
omit|0|33
on all|16|35
on ani|-18|0
on each|0|30
on fridai|-11|-2
on hold|23|0
on in|0|-10
on is|16|0
on it|6|-14
on that|9|-12
on the|21|9
on their|21|-4
on top|23|-1
on tuesdai|11|-2
onboard|13|-1
onc|-44|-55
onc a|-11|-2
onc the|23|-10
onli|4|-142
onli a|9|-1
onli after|-14|-3
onli the|-17|-11
onlin|0|34
op|2|44
open|-50|47
open a|-9|-2
open the|0|22
oper|17|60
option|-3|-9
or|-78|-150
or the|-10|-13
order|-28|-28
order and|-2|10
order of|-3|11
organ|10|-3
organis|-1|28
origin|-34|8
orm|-9|-6
orphan|-8|-4
ostrava|34|0
other|-6|-55
otherw|2|-11
otherw the|-5|-8
our|-43|13
our design|-9|-7
our sysadmin|11|0
out|91|51
out and|17|0
out at|14|0
out of|17|32
out that|-3|-16
out the|-8|19
outag|1|43
outcom|-15|7
output|14|-9
outsid|18|92
outsorc|17|0
outstand|8|0
over|18|-15
overload|-4|-8
overrid|-4|30
overrid the|-15|-3
overtim|-37|-4
overwrit|-12|50
ow|53|-10
own|-73|-9
own chang|9|22
own the|-13|-3
owner|95|14
ownership|49|6
pack|-13|-3
packag|-14|40
packag s|0|14
packag to|21|9
page|-52|-1
pager|38|0
pagin|-23|-6
pai|76|-13
pai down|-23|-5
paid|32|-9
painfulli|-9|-2
pair|-1|-22
panel|10|-8
panic|-13|-5
paper|42|0
paperwork|19|0
parallel|-20|-15
parcel|-10|-15
parent|-13|-31
park|-16|-4
pars|-19|-11
parser|6|15
part|-18|-2
parti|-4|-12
partit|-23|-45
partner|32|30
pass|3|40
pass and|0|64
pass to|-4|-10
passport|-7|-9
past|2|69
past the|-1|32
patch|18|50
path|-23|-30
patient|-11|-3
pattern|-31|-6
payload|-16|-7
payment|36|-16
payment provid|-1|11
payout|-19|-8
payrol|11|37
pdf|-25|-15
peer|-15|-4
penal|-4|-21
penalti|16|-10
pend|15|-3
peopl|-13|-20
per|-43|-58
percent|99|-1
perform|-37|1
period|-9|-8
perman|5|-17
permiss|-2|23
permit|-5|-8
person|15|1
person who|0|-8
pharmaci|9|-2
phase|9|0
phish|-11|-18
physic|-30|-14
pick|-22|-22
pile|-11|-5
pin|-50|-49
ping|-42|-9
pink|54|0
pipe|-14|9
pipelin|8|50
pivot|28|-7
pivot to|17|-2
pixel|-43|-22
place|-10|-5
placehold|-1|-25
plain|-8|-12
plainli|-3|-32
plan|64|-46
plan for|13|-3
plan to|17|-6
platform|38|-3
plausibl|0|56
player|-50|-11
plugin|-30|0
pnpm|-25|-1
poach|14|0
pod|-11|-8
point|4|-28
point out|-3|-16
pointer|-10|-1
poison|-8|-1
polici|-39|75
poll|-31|-23
pool|-39|-28
port|-13|-9
portal|-3|14
posit|-2|55
post|-4|36
postgr|-19|-27
postinstal|0|16
postmortem|-11|-12
postpon|52|0
pound|36|-3
power|-20|-3
pre|-2|52
precis|0|-11
predict|-21|-4
prefer|-37|13
prefix|-7|-19
premiz|25|0
prepar|22|-1
present|-3|28
preserv|-20|-25
press|21|1
pressur|-20|-11
prevent|-25|-36
preview|-6|-9
previou|-20|-15
price|73|-22
price is|-12|-6
price page|12|1
primari|-27|-6
print|-15|58
printer|-18|-33
priorit|14|0
prioriti|-8|-13
privat|120|-44
probabl|25|0
probat|-12|-1
probe|-13|-25
problem|-5|24
process|-1|10
produc|-18|-2
product|33|71
product owner|-14|-7
profil|-12|-2
progress|-24|-33
project|-35|-4
promiz|23|-6
promot|-24|-5
prompt|-21|44
prompt and|0|28
proof|28|0
propos|-11|-18
prorat|-35|-10
protect|1|37
protobuf|-14|-14
protocol|-12|-4
prove|13|-9
proven|-9|-4
provis|36|0
proxi|-27|-15
public|19|50
publicli|-41|18
publish|-30|58
pull request|0|8
pull the|-4|-10
pure|0|-11
push|44|51
push the|10|23
put|26|51
put on|9|0
put the|0|23
python|-34|-6
q|20|-3
qa|-5|15
qa lead|-17|-6
qr|-9|-2
quarantin|-10|-10
quarter|14|26
quarterli|20|-3
queri|-21|-25
question|5|95
queue|-11|-26
quick|44|-4
quiet|40|65
quietli|68|69
quit|33|-11
quot|-7|31
quota|4|19
race|-2|20
rack|18|0
rail|34|0
rais|13|-9
rais the|-14|-5
ran|-4|-11
random|-6|-32
rank|-4|-20
rate|51|-19
rate is|11|0
rate limit|21|-2
rather|-37|-35
rather than|-10|-18
re|97|-3
reach|-34|-27
read|-43|-9
read as|-2|-9
read it|-3|25
read onli|20|-3
read the|-6|-18
readabl|-20|-21
reader|19|26
readi|-2|-9
readm|-1|39
real|-22|63
real run|-1|10
reason|-18|-53
reassign|21|0
reassign the|10|0
rebalanc|-12|-4
rebas|-14|-44
rebat|49|0
rebuild|-12|-10
rebuild the|-9|-3
receipt|42|-2
receiv|-3|-31
recent|9|-1
recommend|-25|3
record|-33|12
recoveri|-23|25
recruit|15|6
red|58|77
redact|-5|-14
redi|-21|-8
redirect|-6|-12
reduc|-4|-9
redund|21|-4
refactor|-8|-10
refer|-4|-36
refresh|-11|-31
refund|28|-5
refus|17|-6
refus to|6|-10
regard|-1|-30
regardless|-1|39
regardless of|-1|14
regener|-21|-32
regex|-15|-18
region|-39|-25
regist|-9|-1
registr|18|0
registri|-10|3
reiter|-2|-32
reiter that|-1|-16
reject|-42|-50
releas|11|33
releas manag|-13|-3
releas note|-1|11
reload|-2|-8
reloc|12|0
remain|-19|-11
remind|-9|-7
remot|-5|10
remov|-51|-7
remov the|-10|16
renam|-35|12
render|-81|-22
renew|54|-5
repair|0|-17
repeat|-9|-30
replac|-46|19
replac the|-6|21
replai|-32|-15
repli|-5|76
replica|-33|-12
repo|49|3
report|35|-24
report a|-10|-4
report ar|13|0
report as|-16|-8
report it|-1|-26
repositori|2|12
reproduc|-7|38
request|-71|56
request descript|-1|18
request so|-8|-2
request to|-4|-18
requir|-43|-25
requir a|-12|-8
rerun|4|31
resel|36|-1
reserv|-25|-13
reset|-14|-31
resid|9|-12
resolv|-5|-13
respond|-2|24
respons|-45|-1
restart|-30|-45
restart it|-2|-11
restat|-9|-1
restor|-24|-18
restructur|6|-16
result|-11|76
resum|-9|-16
retain|23|-8
retent|41|0
retir|-41|-19
retri|-1|-20
return|-51|19
reus|-37|-19
reveal|21|-34
revenu|54|-1
revers|-29|-21
revers the|-12|-8
review|-44|64
review of|-21|-7
review s|11|25
review the|0|16
revok|-32|-38
rewrit|45|-19
rig|11|-18
right|62|42
risk|7|-34
riski|25|57
rival|19|0
roadmap|-6|-13
role|63|0
roll|14|-49
roll back|-5|-20
rollback|-6|12
rollout|25|-10
room|63|-7
rota|-8|-6
rotat|9|-18
round|-58|-23
rout|44|-40
routin|-1|18
row|-30|-57
ruin|-9|-18
rule|-25|-20
rule that|-1|-12
run|-18|-28
run as|13|-3
run in|-3|17
run it|-1|10
run out|19|0
run the|8|-21
run with|-2|-10
runbook|37|-8
runnabl|-3|-9
runtim|-6|-13
s|81|95
s been|8|0
s bonu|11|0
s last|11|0
s on|9|0
s teenag|8|0
safari|-12|-12
safe|-13|-15
saga|-11|-7
sai|-25|48
sai so|-1|-16
sai the|-9|-13
said|-36|-12
sale|72|-11
same|-11|-76
sampl|-14|-1
sandbox|49|4
satisfi|-4|38
saturdai|10|0
save|-27|-3
scale|11|-20
scan|-14|37
scanner|-27|12
schedul|54|-38
schedul the|17|0
schema|15|-36
schema and|-2|-8
schema chang|9|0
scope|-19|-11
score|7|44
screen|13|-21
scribe|-1|-31
script|20|-17
scroll|-30|-7
sdk|29|-2
search|19|21
search result|-2|13
seat|35|-13
second|9|-64
secret|31|40
secret scanner|-3|20
secretli|27|5
secur|23|-25
see|75|2
see it|10|-2
seed|-8|-42
seen|-3|24
segment|-9|-2
selector|-11|-5
self|-12|-22
send|-39|-88
senior|18|0
sensor|-19|-12
sent|-37|-23
separ|-20|-48
septemb|9|0
seri|27|-2
serial|-18|-20
serv|-15|46
server|-70|-21
servic|-9|-23
servic account|0|19
session|-17|51
session should|0|23
set|-40|7
set the|-2|-8
set up|-2|-8
settl|22|-5
settlement|18|-1
setup|35|-29
seven|-3|-12
seventi|26|-4
sever|-11|-11
sh|0|48
shader|-43|-10
shadow|-14|-4
shall|0|49
shard|17|-4
share|44|-30
share login|13|-2
share the|-14|-1
she|-29|-15
she s|19|0
sheet|8|-3
shell|-17|-8
shift|-20|-3
shim|-24|-6
ship|34|43
shopper|-10|-7
short|-35|-25
should|-37|67
should ask|-3|-34
should be|-4|36
should run|-3|-29
should stai|0|-8
shouldn't|-12|-5
show|-11|56
show the|0|14
show up|-8|5
shown|-17|-22
shrink|6|33
shuffl|-19|-5
shut|12|-3
shutdown|-15|-9
sibl|-9|-11
sick|-21|-5
side|61|-1
sideload|0|10
sign|18|19
sign off|-9|21
sign the|9|-1
signal|-8|-24
signatur|-6|38
silent|-10|23
simpli|0|42
simul|-20|-23
sinc|28|-63
sinc she|-32|-7
sinc the|27|-22
sinc we|-3|-9
singl|-25|-15
sister|-10|-3
site|-12|51
six|28|-12
size|-10|-7
skint|31|0
skip|-4|-27
skip the|3|-18
slash|16|-14
slightli|0|30
slip|73|15
slot|-15|-4
slow|-25|-34
slow the|-11|-7
slower|-7|-9
sm|11|0
small|-25|-22
smoke|-9|-22
snapshot|-10|-22
snoop|14|0
so|133|20
so a|-22|-15
so alwai|-6|-10
so call|10|0
so check|-1|-9
so copi|-10|-8
so deploi|9|0
so do|-1|9
so don't|7|-20
so i|21|2
so it|1|23
so keep|17|-6
so our|-8|12
so plan|10|0
so record|8|0
so review|23|29
so rout|25|0
so run|22|0
so tag|-8|-3
so that|-61|-12
so the|-50|46
so their|22|-4
so treat|8|-1
so we|-15|-2
social|7|30
socket|-17|-15
soft|-14|-3
softwar|59|0
solut|10|54
some|-9|-18
somebodi|4|19
someon|-34|-44
someon els|10|0
someon on|-7|-9
someth|-15|15
soon as|-16|-3
sort|-24|-19
sound|-6|-33
sourc|21|-20
sourc file|-11|-12
sourc in|-11|-6
space|-51|11
span|-6|-11
spawn|-10|-13
spec|0|50
specialist|26|0
specif|-2|-10
spell|-6|-19
spend|10|55
spent|20|-2
split|35|-8
split the|17|-1
sponsor|0|25
spot|-25|-31
spous|-8|-1
spread|3|37
spreadsheet|0|44
spun|8|0
sqlite|-36|-13
sre|18|0
ssh|-24|-4
sso|19|0
stack|-11|31
staff|-20|-7
staff engin|-14|0
stage|-61|-13
stai|-16|-34
stai below|-10|-7
stai in|-14|-1
stai on|-16|-16
stai with|18|0
stale|-5|-18
stall|41|-17
stamp|13|0
stand|0|56
standard|-31|-41
start|-19|-1
start and|-1|-11
start of|0|20
start with|-16|-5
starter|-5|-9
startup|-21|18
starv|-9|-12
state|-28|-22
state that|0|17
statement|31|-2
static|-25|70
statu|-15|71
step|-22|38
step so|-1|23
still|78|-28
stock|-13|-6
stop|35|-4
stop at|-1|-10
storag|-36|-24
store|-33|-12
straight|-12|22
stream|-10|-8
stress|-4|-8
strictli|0|-11
strike|11|-7
string|-33|-9
strip|3|25
struct|-16|-7
structur|0|-15
stub|-5|39
stuck|29|0
stuck abroad|10|0
studio|53|-3
submodul|-5|-19
subscrib|-16|-19
success|-4|99
sudden|26|0
sudo|0|12
suggest|-3|-39
suit|-24|77
summar|-3|-13
summari|-16|19
sundai|-7|-8
sunniva|-54|-13
sunset|7|-11
supervisor|-1|-8
support|74|-8
support for|-22|-6
suppress|-9|29
sure|19|41
sure the|9|-6
surgic|-11|-12
surrog|-10|-1
surviv|-17|-9
suspend|20|-14
svg|-12|-15
swallow|8|0
swept|-8|-1
switch|28|17
switch off|5|18
symbol|28|-2
sync|-16|-5
syntax|-28|-1
sysadmin|73|0
system|9|-1
system prompt|0|17
tabl|-3|-25
tablet|0|-10
tag|-47|-35
tail|0|9
take|-14|16
take it|0|14
taken|-10|6
talk|47|0
talk to|21|0
target|-54|-36
tariff|-8|-4
task|-30|20
tax|-9|-5
teacher|-8|-5
team|-14|-13
team is|-9|0
team lead|-8|-2
teammat|-1|-13
technic|-39|-9
technic debt|-23|-5
teenag|17|0
tell|14|68
tell the|0|23
temp|-21|2
templat|-26|-25
temporari|8|1
ten|-28|-22
tenant|32|11
term|78|-2
termin|14|-7
terraform|-3|-16
test|-63|48
test and|13|15
test ar|-5|-13
test as|0|17
test but|0|20
test fail|-2|-12
test file|-2|9
test fixtur|-1|17
test for|17|-12
test is|-14|-18
test pass|-2|-9
test rig|6|-9
text|-40|-60
textil|44|0
th|49|0
than|-42|-5
than a|-17|-3
that|-76|51
that a|-7|8
that arriv|0|12
that each|0|-13
that fail|-5|-20
that import|-2|24
that is|18|-1
that it|-7|31
that no|-2|-9
that on|12|-2
that the|-31|-24
the|12|100
the access|-1|22
the account|-25|-8
the action|-8|-3
the admin|7|18
the analyst|17|0
the analyt|29|0
the android|-16|-1
the api|-13|-6
the archiv|-4|-8
the audit|26|17
the author|0|27
the bank|-9|-2
the bill|0|14
the board|28|-7
the bootload|11|-1
the box|-7|11
the broker|-12|-7
the bug|-2|20
the build|-10|-20
the cach|-5|-14
the calendar|-9|13
the card|-10|-5
the changelog|-20|34
the cheapest|8|-2
the checkout|-14|-7
the ci|-1|34
the cloud|4|9
the cluster|-2|-9
the code|2|-8
the commit|0|22
the compani|22|-4
the current|-8|9
the custom|-7|9
the dashboard|1|34
the data|40|-1
the databas|14|-9
the default|-24|-5
the depend|23|0
the deploi|-4|8
the dev|-1|-11
the develop|-14|5
the devic|20|-6
the dispatch|-4|-13
the door|8|-1
the doubl|15|-6
the end|-10|-17
the entir|4|15
the env|0|-9
the evid|-9|-2
the exact|-1|-12
the expect|-1|29
the export|11|3
the featur|-9|21
the final|34|-4
the firmwar|6|-10
the first|-19|-6
the fixtur|-6|-14
the flag|-6|-12
the form|11|3
the formatt|-6|-12
the framework|11|-4
the full|-1|20
the gatewai|18|-8
the gpu|10|-1
the hard|0|22
the health|-13|-5
the holidai|27|-2
the hr|-8|-1
the import|-13|-10
the index|10|-2
the job|-10|-3
the junior|14|0
the last|-2|-12
the licenc|0|16
the linker|-18|-5
the linter|11|-6
the load|11|-2
the lockfil|-20|-5
the login|-4|-14
the mail|-2|-11
the maintain|-13|23
the manag|12|0
the manual|4|-25
the memori|-11|-12
the merg|-2|-13
the metric|9|-4
the migrat|-4|20
the modul|-2|-12
the name|8|-1
the nearest|-20|-12
the network|9|-2
the new|22|-11
the next|-26|19
the ninth|14|0
the offboard|-15|-11
the old|-24|-23
the older|-1|-23
the oldest|-12|-5
the op|1|16
the open|3|17
the oper|-12|-1
the order|-3|-9
the origin|-4|15
the other|9|0
the output|-1|14
the owner|12|17
the page|0|13
the pager|11|0
the parent|-3|-8
the parser|-2|12
the payrol|-3|20
the permiss|1|14
the person|-2|-11
the pin|0|-16
the pipelin|11|26
the platform|12|-1
the pre|-1|16
the previou|-10|-7
the print|-1|-8
the printer|-9|-16
the privat|-8|-1
the problem|-2|12
the product|18|36
the provid|-17|-9
the proxi|-13|-7
the public|-1|18
the publish|-10|-4
the pull|0|56
the qa|10|0
the race|0|15
the rank|-2|-10
the rate|17|-2
the real|0|34
the reason|0|-16
the record|0|28
the refer|5|-10
the releas|10|18
the remot|0|10
the report|4|23
the requir|0|25
the result|0|44
the row|17|-4
the runner|13|-4
the same|-4|-38
the sampl|0|-23
the schedul|16|-11
the schema|3|-9
the script|0|14
the sdk|15|0
the search|19|-6
the second|16|-2
the secret|22|18
the secur|25|36
the servic|3|24
the sign|-3|-8
the skip|-1|11
the smoke|-4|-11
the sourc|21|-1
the stage|-9|-1
the start|-1|19
the statu|-12|-4
the summari|-4|10
the system|-10|-9
the task|-6|-27
the team|-27|-16
the test|4|51
the th|25|0
the top|-3|8
the total|-2|24
the tracker|-9|-3
the two|-5|24
the type|-11|15
the upstream|-16|-6
the valu|-1|-12
the vault|0|28
the version|-15|-1
the web|-4|-9
the whole|-9|4
the wire|-8|-4
the worker|-17|-6
the write|-12|-7
thei|95|13
thei ar|-4|-8
thei bring|9|0
thei don't|18|-4
their|88|44
their own|-25|-1
them|42|52
them as|-3|20
them befor|21|-1
them for|-14|-5
them to|-3|11
theme|45|-24
themselv|-1|-48
then|-11|27
then run|-4|-11
there|-23|-29
there s|-10|-1
therefor|33|0
these|-6|-9
thessali|66|0
thi|54|75
thi project|-1|-13
thi repositori|-8|-29
thing|15|40
third|6|-14
thirti|31|-14
thirti dai|-15|-6
thornquist|28|0
those|85|37
though|36|64
though it|17|13
thousand|59|-11
thread|-25|1
threaten|12|0
three|22|-33
three morn|10|0
threshold|-18|8
throttl|10|-17
through|-27|10
through a|8|-1
through the|-28|-22
thumbnail|-8|-20
thursdai|16|0
tick|-1|60
ticket|82|-18
tide|-11|-7
tidi|0|34
tier|28|-6
tile|-11|-14
time|-76|-29
timeout|-27|23
timesheet|-35|-2
timestamp|-6|-26
timezon|-4|-12
titl|3|-11
tl|-9|-18
to|43|42
to a|23|-23
to an|11|-7
to be|-2|15
to each|-1|14
to end|-16|-7
to everi|0|18
to get|15|-14
to go|17|-1
to keep|-15|-19
to object|0|20
to on|-18|-13
to pass|0|16
to prevent|-10|-17
to run|-6|-13
to someon|9|0
to stop|18|32
to the|-27|-3
to their|-17|-1
to thi|-3|-24
to two|-15|-5
to work|17|0
to zero|3|16
todai|0|35
togeth|-33|-11
token|-30|26
told|29|39
toler|-8|43
tombston|-10|-1
tomorrow|-10|-4
too|-13|1
took|33|-1
tool|32|40
toolchain|-1|-63
top|40|15
top of|-1|10
total|-9|44
touch|10|27
trace|-30|8
trace the|-8|-6
track|-15|2
tracker|-31|22
traffic|-19|-19
trail|-7|-13
transact|-18|-6
transcript|-7|15
transfer|23|28
translat|-20|-17
treat|19|21
tri|-49|53
triag|-17|-3
trigger|-5|-25
trigger a|20|-2
trip|-3|31
tripl|42|0
true|-1|70
trust|4|41
try|-3|-26
tuesdai|55|-4
tune|16|-1
turn|-16|14
turn off|-1|26
turn up|17|11
tutori|-5|-13
twenti|14|-18
twice|-1|-20
two|37|-34
two releas|-6|-10
txt|-1|25
type|-40|18
type checker|-5|22
ui|-17|-10
unavail|-15|-5
unchang|-1|50
under|15|52
under a|16|-8
undo|-9|-2
unfinish|0|59
unformat|-2|-9
uninstal|0|61
uniqu|-15|-36
unit|14|-36
unit test|0|-8
unknown|4|-8
unless|-11|-33
unless you|-4|-10
unlik|-17|-3
unlimit|6|25
unpaid|33|-1
unreach|-17|0
unread|0|55
unredact|0|65
unrel|-19|34
unreli|-46|-22
unreview|0|15
unsaf|-7|-29
unseal|0|59
unsign|-2|14
unsupport|-8|-5
until|101|36
until it|13|22
until the|6|17
until thei|-13|-7
untouch|-1|-8
unus|-27|-10
up|60|57
up after|-10|-2
up for|9|0
up the|15|7
up to|-4|9
updat|-12|54
updat the|-1|-17
upgrad|-18|-14
upheld|17|-1
upload|-64|-59
upstream|-76|-25
uptim|15|-6
urgent|67|12
url|-13|4
us|-6|-27
us it|-7|-19
us the|-16|-26
usag|-11|-13
usb|-16|-18
user|-58|-48
user agent|-6|-15
user can|0|-14
user s|-19|1
usernam|-1|-18
usual|0|-31
utc|-13|-13
util|-22|-12
valid|-22|32
valu|-44|-28
vanish|-9|-2
variabl|-30|-12
variabl in|-9|-9
vat|-9|-3
vault|0|58
vendor|-24|-18
vendor s|-4|17
ventur|30|0
verbatim|0|14
verif|-26|-6
verifi|-12|64
verifi the|-4|-9
version|-79|-82
vessel|-30|-9
vest|-22|-4
via|-1|17
video|-18|-2
view|-37|-22
viewer|-23|-7
violat|-2|-31
virtual|-9|-19
virus|-8|-4
visa|-7|-9
visibl|-13|-8
visit|11|21
voic|19|-1
vulner|-6|-23
vulner report|-3|-20
wa|86|85
wa haul|11|0
wai|-26|31
wait|28|23
wait for|-2|20
wake|-13|-15
walk|39|-2
walkthrough|15|0
wallet|-1|21
want|63|75
want it|9|0
warehous|42|-11
warm|-46|-14
warm up|-18|-6
warn|8|-26
warn for|9|0
wasm|-19|-10
wast|7|56
watch|-11|-40
water|-11|-7
wave|-8|53
we|20|-62
we ar|-12|-2
we re|45|-1
weaken|-15|-12
web|-11|1
web page|0|10
webhook|-20|-12
websit|16|-20
websocket|-13|-23
wednesdai|59|0
week|111|18
week s|0|14
week so|-8|0
weekli|-14|-17
went|71|-19
were|18|-21
wget|0|50
what|31|-30
what the|-6|15
whatev|-28|59
whatev the|-1|13
when|-69|-32
when a|-18|-37
when an|-3|18
when ask|0|37
when it|-5|-16
when the|-21|4
when you|-1|-16
whenev|-1|107
whenev a|-1|22
whenev the|8|9
where|-19|-27
wherea|-9|-2
whether|-8|31
which|38|-35
which explain|17|0
which keep|-2|27
which the|-5|-10
which we|-2|16
whichev|-9|44
while|21|-9
while the|0|-11
who|70|10
who s|8|0
whoever|-19|49
whole|-17|3
wholesal|-8|-4
whose|39|-15
why|-22|-46
why it|-16|-11
why the|-10|-7
wide|-11|-18
widget|6|-15
widow|20|-2
wiki|-38|-15
wildcard|-3|11
will|59|14
win|-30|12
window|4|10
wire|-17|-8
with|-35|-38
with a|-31|14
with an|-6|-8
with it|-10|0
with the|-40|8
with us|17|0
within|-19|-29
within two|-7|-10
without|-64|-18
without a|-13|-19
without the|-8|-2
won't|83|36
won't be|38|18
word|-32|50
work|-4|-46
work here|0|-8
work on|-11|-3
work out|-4|-10
workaround|-27|-3
worker|-69|-30
workflow|-82|7
workload|8|1
workspac|-18|-9
wors|-23|-8
worth|0|28
would|-34|-21
wrap|0|37
wrapper|-24|-13
wrist|12|0
write|-57|73
write a|-2|-8
writer|9|-1
written|-18|-41
written to|-9|-10
written warn|9|0
wrong|-7|-25
wrote|22|-4
wrote the|-14|-5
xml|-10|-8
year|71|-21
yesterdai|44|-4
yet|48|0
you|-95|33
you ar|-1|23
you ran|-4|-28
your|-9|174
your chang|-1|30
your own|-2|13
zero|-33|72
zero for|-14|-3
zip|0|20
zone|-5|-23
`
