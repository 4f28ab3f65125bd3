"""The words that name a rule, and those that name a group of rules, in a few languages."""

RULE_WORD = (
    r"§|(?i:(?:art|sec)\.|(?:article|artikel|art[ií]c[uo]lo|artigo|artykuł|článek|статья|стаття"
    r"|rule|regel|règle|regla|regola|regra|правило|law|loi|section|sección|clause|by-?law)\b)"
)
GROUP_WORD = (
    r"(?i:chapter|part|title|appendix|annex|kapitel|teil|abschnitt|anhang|chapitre|titre|annexe"
    r"|cap[ií]t[uo]lo|parte|t[ií]t[uo]lo|hoofdstuk|capitolo|rozdział|глава|раздел)\b"
)
