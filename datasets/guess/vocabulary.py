"""Words that suggest what a row or a column is, in the languages most often met."""

import re
import unicodedata

YEARS = (1800, 2100)
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=I[dD]$)")
_TOKEN = re.compile(r"[^\W_]+|#")
_ACCENT = re.compile("[\u0300-\u036f]")


def key(name: str) -> list[str]:
    """The words of a name: 'Año' -> ['ano'], 'customerID' -> ['customer', 'id']."""
    spaced = _CAMEL_HUMP.sub(" ", name)
    if not spaced.isascii():
        spaced = _ACCENT.sub("", unicodedata.normalize("NFKD", spaced))
    return _TOKEN.findall(spaced.lower())


def words_of(text: str) -> frozenset[str]:
    return frozenset(key(text))


def is_heading(text: str) -> bool:
    """Whether this is what stands above a column of labels: "name", "Sample ID"."""
    words = key(text[:60])
    return len(text) > 1 and bool(words) and HEADINGS.issuperset(words)


ID = words_of(
    "id ids uid uuid identifier identifiant identificador matricule matricula matrikelnummer "
    "zip zipcode postcode postal plz fips isbn sku ssn dni 编号 序号 学号 代码 编码 番号 번호 ид"
)
CODE = words_of("code codigo codice kod kode код")
# Weaker than ID: "NO" is a gas too, and "number" may be a count.
SERIAL = CODE | words_of(
    "# no nr num number numero nummer n serial index row rownames obs observation case record "
    "sample muestra subject participant respondent patient "
    "student customer employee individu sujet proband номер"
)
NAME = words_of(
    "name names nom nombre nome naam country pays pais land state city town ville ciudad site "
    "gene time wavelength имя название страна 名称 姓名 名前"
)
CLASS = words_of(
    "class classe clase klasse klasa klass kelas sınıf label labels etiqueta etiquette target "
    "group groupe grupo gruppe gruppo groep grupa grup cluster category categorie categoria "
    "kategorie kategori type typ tipo species especie espece variety variedad outcome "
    "diagnosis segment region treatment condition batch класс группа категория тип "
    "类别 分类 标签 组别 类型 クラス 分類 그룹"
)
YEAR = words_of("year yr annee ano anno anio jahr jaar rok tahun год 年 年份 年度")
CALENDAR = words_of("month mois mes mese monat day jour dia tag giorno месяц день 月 日")
DATE = words_of("date datum fecha timestamp datetime дата 日期 日付")
# These only ever make a doubtful column likelier to be a measurement.
AMOUNT = words_of("amount count cost price salary income size dose score rating age weight")
TOTAL = words_of(
    "total totals totale totales totaux totaal totalt subtotal sum summe suma soma somme somma "
    "gesamt gesamtergebnis gesamtsumme insgesamt zwischensumme ergebnis ensemble overall "
    "razem ogółem celkem toplam jumlah yhteensä итого всего сумма 合计 总计 总和 总分 合計 総計 "
    "小计 小計 합계"
)
AVERAGE = words_of(
    "mean means average averages avg moyenne moyennes media promedio mittelwert durchschnitt "
    "gemiddelde średnia среднее 平均 平均值 均值 평균"
)
NO_ANSWER = re.compile(
    r"\bknow\b|^(?:dk|missing)\b|no (?:answer|opinion|response)|applicable|prefer not|rather not"
    r"|\brefus|\bn/a\b|sais pas|no sabe|no contesta|wei(?:ß|ss) nicht|keine angabe|verweigert"
)
HEADINGS = CLASS | DATE | ID | NAME | SERIAL | YEAR
