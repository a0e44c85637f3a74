"""What a cell's text is: a heading, a name, something private or a line about the list.

Every shipped language is always understood, since a file need not be in the user's own.
"""

import re
import unicodedata

from mathdice.i18n import language
from mathdice.progress.names import tidy

# Lower case, without accents or spaces. A bare "name" is whichever part its neighbours lack.
_HEADINGS = {
    "full": "fullname displayname nombrecompleto nombreyapellidos apellidosynombre "
    "apellidosnombre nombreyapellido apellidoynombre apellidosynombres nombresyapellidos "
    "nomcomplet nomprenom prenomnom nometprenom prenometnom vollstandigername vorundnachname "
    "namevorname vornamename nachnamevorname vornamenachname lastfirst firstlast "
    "lastnamefirstname firstnamelastname firstandlastname surnameforename surnamefirstname",
    "name": "name names nombre nombres nom noms namen",
    "first": "firstname firstnames first namefirst fname forename forenames givenname givennames "
    "christianname nombrepila prenom prenoms vorname vornamen rufname",
    "last": "lastname lastnames last namelast lname surname surnames familyname apellido "
    "apellidos primerapellido 1erapellido 1apellido apellido1 apellidopaterno nomfamille "
    "nachname nachnamen familienname zuname",
    "second_last": "segundoapellido 2apellido 2oapellido 2doapellido apellido2 apellidomaterno",
    "group": "group groups groupname class classes classname homeroom section form reg reggroup "
    "enrolledin enrollment grupo clase aula unidad seccion groupe classe division gruppe "
    "klasse lerngruppe",
    "year": "grade grades gradelevel year yeargroup curso grado nivel niveau jahrgang "
    "klassenstufe stufe",
    "id": "id sourcedid uuid sisid userid upn username email emailaddress mail correo "
    "correoelectronico usuario nia matricula identifiant ine courriel adresseemail "
    "benutzername emailadresse",
    "staff_id": "teacherid staffid",
    "role": "role roles usertype type rol tipo tipousuario fonction profil rolle typ funktion",
    "status": "status enableduser enabled active estado activo statut actif aktiv",
    "other": "no nr n number numero nummer dob datebirth birthdate birthday gender sex age notes "
    "fechanacimiento sexo edad datenaissance sexe geburtsdatum geschlecht",
}
_KINDS = {word: kind for kind, words in _HEADINGS.items() for word in words.split()}
_TITLES = {
    "en": ("Full name", "First name", "Last name", "Group"),
    "es": ("Nombre completo", "Nombre de pila", "Apellidos", "Grupo"),
    "fr": ("Nom complet", "Prénom", "Nom de famille", "Groupe"),
    "de": ("Vollständiger Name", "Vorname", "Nachname", "Gruppe"),
}
_FILLER = re.compile(r"of|the|legal|required|del?|la|du|des|der|in|innen")
_ENDINGS = re.compile(r"['’]s\b|\bl['’]|[/(·](?:as?|e|s)\b", re.IGNORECASE)  # child’s, alumno/a
PUPIL = re.compile(
    r"\b(?:(?:student|pupil|learner|alumn[oa]|estudiante|nin[oa]|eleve|enfant|etudiante?)s?"
    r"|child(?:ren)?|alumnado|schuler(?:s|in|innen)?|kind(?:er|es)?)\b"
)
STAFF = re.compile(
    r"\b(?:(?:teacher|aide|assistant|admin|administrator|coach|parent|guardian|relative|proctor"
    r"|principal|docente|maestr[oa]|enseignante?|professeure?)s?|staff|profesor(?:a|es|ado)?"
    r"|personal|personnel|(?:klassen)?lehr(?:er|erin|kraft|krafte))\b"
)
GONE = re.compile(
    r"tobedeleted|deleted|withdrawn|left|leaver|archived|ina[ck]tiv[eoa]?|inactif|baja|radiee?"
    r"|sortie?|abgemeldet|false|falso|faux|falsch"
)
ADULT = re.compile(r"(?:mr|mrs|ms|miss|mx|dr|sra?|srta|mme|mlle|madame|monsieur|frau|herr) \w")
# Words that are also names (Page, List, Summer) count only in a phrase.
_ABOUT = re.compile(
    r"\b(?:class|clase|classe|klassen?|\w+liste|roster|register|term|semester|trimestre|halbjahr"
    r"|school|escuela|colegio|ecole|\w*schule|schuljahr|curso|grupo?|groupe?|gruppe|(?:sub)?totals?"
    r"|gesamt\w*|insgesamt|summe|anzahl|effectifs?|average|promedio|moyenne|durchschnitt|pupils"
    r"|students|children|alumnos|eleves|schuler(?:innen| \d+)|printed|exported|generated|created"
    r"|updated|report|informe|confidential|impreso|generado|imprime|exporte|gedruckt|erstellt)\b"
    r"|^(?:list[ae]?|listado|end|number|fin) (?:of|de|des|du|der)\b|^\d+ (?:schuler|kinder|rows)"
    r"|^(?:page|pagina|seite|year|grade|room|count|stand) \d|\b20\d\d (?:20)?\d\d\b"
    r"|^(?:date|points|fecha|puntos|datum|punkte|boys?|girls?|(?:fe)?male|count|sum|n a|yes"
    r"|mas[ck]ulino?|femenino|feminin|fille|garcon|mannlich|weiblich)$"
)
_MONTH = r"(?:[jfmasond][^\W\d]{2,9}|ene\w*)\.?"
_PRIVATE = re.compile(
    r"(?<!\S)\S*?(?:\S@\S|\d{1,4}([./-])\d{1,2}\1\d{1,4}|\d{5}|[0-9a-f]{8}-[0-9a-f]{4}|[0-9a-f]{24}"
    rf"|\d\d?(?:st|nd|rd|th|\.)? (?:de )?{_MONTH} (?:de )?(?:19|20)\d\d|\d\d?-{_MONTH}-\d\d"
    rf"|{_MONTH} \d\d?,? (?:19|20)\d\d)\S*",
    re.IGNORECASE,
)
_CODE = re.compile(r"[\W\d_]+|(?:[A-Z]{1,4}|[a-z])[-_]?\d+\w?|\d+[ .º°-]*\w{1,3}")
_BULLET = re.compile(r"^(?:\(?\d{1,4} ?[.):–-]+ ?|#?\d{1,4} |[a-z]\) |[-–—*•·◦▪●○☐✓] ?)(?=\D)")


def plain(text: str) -> str:
    """The first words of a cell, without case, accents or punctuation."""
    letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text[:100]))
    return " ".join(re.findall(r"[^\W_]+", letters.casefold()))


def heading(cell: str) -> str:
    """The kind of column that this cell would head, or "" if it is no known heading."""
    # Kolibri translates its headings but ends each with a fixed code.
    code = re.search(r"[(（]([A-Z_]{4,})[)）]$", cell)
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|\(.*", " ", cell[:100])
    for text in (code[1] if code else "", cell[:100], spaced):
        words = plain(_ENDINGS.sub(" ", text)).split()
        of_pupil = any(PUPIL.fullmatch(word) for word in words)
        rest = "".join(w for w in words if not (PUPIL.fullmatch(w) or _FILLER.fullmatch(w)))
        if kind := _KINDS.get("".join(words)) or _KINDS.get(rest):
            return "id" if of_pupil and rest in ("number", "no", "numero", "nr") else kind
        if of_pupil and not rest:
            return "pupil"
    return ""


def own_headings() -> tuple[str, ...]:
    """Headings for full name, first name, last name and group that `heading` always knows."""
    return _TITLES[language()]


def is_private(text: str) -> bool:
    """Whether there is an e-mail address, a date or a long id in it."""
    return bool(_PRIVATE.search(text[:200]))


def bare(cell: str) -> str:
    """The cell less its bullet and anything private, or "" if only a number or code is left."""
    text, removed = _PRIVATE.subn("", tidy(cell[:200]))
    text = _BULLET.sub("", " ".join(text.split()).strip(",;|–- " if removed else ",; "))
    return "" if _CODE.fullmatch(text) and not text.startswith("=") else text


def is_about_the_list(text: str) -> bool:
    """Whether it reads as a title, a total or a remark."""
    marked = ": " in text or text.endswith(":") or text.startswith(("#", "```"))
    return marked or bool(_ABOUT.search(plain(text)))


def looks_like_name(cell: str) -> bool:
    text = bare(cell)
    return bool(text) and not is_about_the_list(text)


def is_class(text: str) -> bool:
    """Whether it is written as classes are, and ids are not: 2B, 1º A, CE1, Year 3."""
    pattern = (
        r"\d ?(?:o )?[a-z]|(?:cp|c[em][12]|(?:class|clase|classe|klasse|year|grade) \w+)( \w)?"
    )
    return bool(re.fullmatch(pattern, plain(text)))
