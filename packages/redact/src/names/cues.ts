// The words around a proper noun that tell what it names. A cue belongs here if it is said of people or clients, and
// seldom of software.

/** Directly before a person. */
export const PERSON_BEFORE =
  /\b(?:(?:mrs?|ms|dr|prof)\.?|colleague|coworker|manager|reviewer|teammate|intern|contractor|candidate|recruiter|friend|wife|husband|daughter|son|thank(?:s|ed)(?: to)?|dear|hi|hello|cc|asked|told|pinged|messaged|e-?mailed|invited|reminded|interviewed|congratulated|nominated|mentored|according to|assigned to|(?:reported|suggested|reviewed|requested|approved|raised|proposed|written|authored) by|(?:feedback|message|e-?mail|call|comment|request|approval|advice) from|(?:agreed|met|meeting|paired|pairing|spoke|talked|chatted|discussed|confirmed|call|lunch|arranged|decided|coordinated|aligned|session|conversation|one-to-one|1:1) with),? [(*[]{0,3}$/i

/** Directly before a person, but often enough before a product too. */
export const MAYBE_PERSON_BEFORE = /\b(?:with|by|from|to|for|and) [(*[]{0,3}$/i

/** Directly after a person. */
export const PERSON_AFTER =
  /^[)*\]]{0,3},? (?:(?:has|had|also|then|later) )?(?:said|says|asked|asks|mentioned|explained|suggested|told|wrote|replied|agreed|disagreed|argued|pointed out|noticed|proposed|recommended|approved|insisted|prefers|preferred|wants|wanted|thinks|thought|believes|complained|volunteered|objected|who|(?:is|was|will be|being) (?:on (?:\w+ )?(?:leave|holiday|vacation)|away|out|off|sick|leaving))\b|^['’]s (?:suggestion|idea|proposal|feedback|advice|review|comment|request|laptop|machine|manager|team|birthday|wife|husband)\b/

/** Directly before a client or an employer. */
export const CLIENT_BEFORE = /\b(?:client|customer|tenant|prospect|employer|partner|account),? [("“*[]{0,3}$/i

/** Directly after the first word of a company's name. */
export const COMPANY_AFTER =
  /^,? (?:[A-Z][a-z]+ )?(?:Inc|Ltd|LL[CP]|PLC|GmbH|Ltda|Corp|Corporation|Limited|Holdings|Partners|Associates|Group|Bank|Capital|Insurance|Health|Hospital|University|Industries|Logistics|Consulting|Ventures|Foods|Motors|Airlines)\b/

/** Small words inside a family name. */
export const PARTICLES =
  /^ (?:(?:van|von|de|del|della|der|den|da|das|do|dos|di|du|la|le|bin|binti|ibn|al|el|ter) ){0,2}(?:al-|el-)?$/
