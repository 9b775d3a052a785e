"""Words that tell what a row or a column is, in the languages most often met.

They are written as `key` leaves them: lower case, with no accents.
"""

import re
import unicodedata

_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=I[dD]$)")
_TOKEN = re.compile(r"[^\W_]+|#")
_ACCENT = re.compile("[\u0300-\u036f]")


def key(name: str) -> list[str]:
    """The words of a name: 'Año' -> ['ano'], 'customerID' -> ['customer', 'id']."""
    spaced = _CAMEL_HUMP.sub(" ", name)
    if not spaced.isascii():
        spaced = _ACCENT.sub("", unicodedata.normalize("NFKD", spaced))
    return _TOKEN.findall(spaced.lower())


def _words(text: str) -> frozenset[str]:
    return frozenset(key(text))


# An identifier wherever it stands in a name.
ID = _words(
    "id ids uid uuid identifier identifiant identificador matricule matricula matrikelnummer "
    "zip zipcode postcode postal plz fips isbn sku ssn dni 编号 序号 学号 代码 编码 番号 번호 ид"
)
# An identifier at the start or the end of a name.
CODE = _words("code codigo codice cod kod kode код")
PERSON = _words(
    "subject participant respondent patient student individu individuo sujet sujeto proband "
    "customer cust client user employee emp person member player passenger"
)
# An identifier only if its values agree: "NO" is a gas too, and "number" may be a count.
SERIAL = PERSON | _words(
    "# no nr num number numero nummer n sno slno srno rollno roll sl sr serial index idx indice "
    "row rowid rownames rownum obs observation case record key sample muestra phone telephone "
    "order invoice account product item lp номер"
)
SERIAL_ENDING = _words("n no nr number номер")
# What stands above a column of row names.
NAME = _words(
    "name names nom nombre nome naam country pays pais land state city ville ciudad gene time "
    "wavelength имя название страна 名称 姓名 名前"
)
CLASS = _words(
    "class classe clase klasse klasa klass kelas sınıf label labels etiqueta etiquette target "
    "group groupe grupo gruppe gruppo groep grupa grup cluster category categorie categoria "
    "kategorie kategori type typ tipo species especie espece variety variedad cultivar outcome "
    "diagnosis digit segment region treatment condition batch класс группа категория тип "
    "类别 分类 标签 组别 类型 クラス 分類 그룹"
)
YEAR = _words("year yr annee ano anno anio jahr jaar rok tahun год 年 年份 年度")
CALENDAR = _words("month mois mes mese monat day jour dia tag giorno месяц день 月 日")
DATE = _words("date datum fecha data timestamp datetime дата 日期 日付")
TOTAL = _words(
    "total totals totale totales totaux totaal totalt subtotal sum summe suma soma somme somma "
    "gesamt gesamtergebnis insgesamt zwischensumme ensemble overall razem ogółem celkem toplam "
    "jumlah yhteensä итого всего сумма 合计 总计 总和 总分 合計 総計 小计 합계"
)
AVERAGE = _words(
    "mean means average averages avg moyenne moyennes promedio mittelwert durchschnitt "
    "gemiddelde średnia среднее 平均 平均值 均值 평균"
)
# These are names too (Max, Min, Media), so they count only beside a total or an average.
STATISTIC = _words(
    "min max minimum maximum minimo maximo median mediane mediana media mode sd std stdev stddev "
    "dev standard deviation ecart type desviacion standardabweichung var variance varianza "
    "count n range se sem cv"
)
FILLER = _words("grand general generale all column sub sous of the")
