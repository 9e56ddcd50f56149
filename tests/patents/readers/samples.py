"""One invented pump, as each office would publish it. All claim one German filing."""
# ruff: noqa: E501

BODY = """
<abstract lang="en"><p>A pump for H<sub>2</sub>O.</p></abstract>
<description lang="en"><heading>Field</heading><p num="0001">It hums.</p></description>
<claims lang="en"><claim num="1"><claim-text>1. A pump.</claim-text></claim>
<claim num="2"><claim-text>2. The pump of <claim-ref>claim 1</claim-ref>.</claim-text></claim></claims>
"""
PRIORITY = """<priority-claims><priority-claim><country>DE</country>
<doc-number>10 2005 012 345.6</doc-number><date>20050317</date></priority-claim></priority-claims>"""


def reference(name, country, number, kind):
    return f"""<{name}><document-id><country>{country}</country><doc-number>{number}</doc-number>
    <kind>{kind}</kind><date>20070103</date></document-id></{name}>"""


EPO = f"""<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE ep-patent-document PUBLIC "-//EPO//EP PATENT DOCUMENT 1.5//EN" "ep-v1-5.dtd">
<ep-patent-document lang="en" country="EP" doc-number="900001" kind="B1" date-publ="20070103"><SDOBI>
<B200><B210>06005001.2</B210><B220><date>20060310</date></B220></B200>
<B300><B310>102005012345</B310><B320><date>20050317</date></B320><B330><ctry>DE</ctry></B330></B300>
<B500><B510><B516>7</B516><B511> 7F 04D  29/04   A</B511></B510>
<B540><B541>en</B541><B542>Pump</B542></B540></B500></SDOBI>{BODY}</ep-patent-document>
"""
EPO_TSV = "".join(
    f"EP\t0900001\tB1\t2007-01-03\ten\t{part}\t{text}\n"
    for part, text in {
        "TITLE": "Pump",
        "ABSTR": "<p>A pump for H<sub>2</sub>O.</p>",
        "DESCR": "<heading>Field</heading><p>It hums.</p>",
        "CLAIM": "<claim><claim-text>A pump.</claim-text></claim><claim>The pump of claim 1.</claim>",
        "PDFEP": "https://patents.invalid/pdf?cc=EP&pn=0900001",
    }.items()
)
USPTO_GRANT = f"""<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE us-patent-grant SYSTEM "us-patent-grant-v42.dtd" [ ]>
<us-patent-grant lang="EN"><us-bibliographic-data-grant>
{reference("publication-reference", "US", "09900001", "B2")}{PRIORITY}
<classifications-ipcr><classification-ipcr><section>F</section><class>04</class><subclass>D</subclass>
<main-group>29</main-group><subgroup>04</subgroup></classification-ipcr></classifications-ipcr>
<invention-title>Pump</invention-title></us-bibliographic-data-grant>
<us-claim-statement>We claim:</us-claim-statement>{BODY}</us-patent-grant>
"""
USPTO_APPLICATION = f"""<?xml version="1.0" encoding="UTF-8"?>
<us-patent-application lang="EN"><us-bibliographic-data-application>
{reference("publication-reference", "US", "20070900001", "A1")}{PRIORITY}
<classification-ipc><edition>07</edition><main-classification>F04D029/04</main-classification>
</classification-ipc><invention-title>Pump</invention-title>
</us-bibliographic-data-application>{BODY}</us-patent-application>
"""
USPTO_EARLY_GRANT = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE PATDOC SYSTEM "ST32-US-Grant-025xml.dtd" [<!ENTITY D1 SYSTEM "D1.TIF" NDATA TIF>]>
<PATDOC><SDOBI><B100><B110><DNUM><PDAT>09900002</PDAT></DNUM></B110><B130><PDAT>B1</PDAT></B130>
<B140><DATE><PDAT>20070103</PDAT></DATE></B140></B100>
<B300><B310><DNUM><PDAT>10 2005 012 345</PDAT></DNUM></B310><B320><DATE><PDAT>20050317</PDAT></DATE>
</B320><B330><CTRY><PDAT>DE</PDAT></CTRY></B330></B300>
<B500><B510><B511><PDAT>F04D 2904</PDAT></B511><B516><PDAT>7</PDAT></B516></B510>
<B540><STEXT><PDAT>Pump</PDAT></STEXT></B540></B500></SDOBI>
<SDOAB><BTEXT><PARA><PTEXT><PDAT>A pump for H</PDAT><HIL><SB><PDAT>2</PDAT></SB></HIL><PDAT>O.</PDAT>
</PTEXT></PARA></BTEXT></SDOAB>
<SDODE><H><STEXT><PDAT>Field</PDAT></STEXT></H><PARA><PDAT>It&emsp;hums.</PDAT></PARA></SDODE>
<SDOCL><H><STEXT><PDAT>We hereby claim:</PDAT></STEXT></H><CL><CLM><PARA>1. A pump.</PARA></CLM>
<CLM><PARA>2. The pump of <CLREF><PDAT>claim 1</PDAT></CLREF>.</PARA></CLM></CL></SDOCL></PATDOC>
"""
USPTO_EARLY_APPLICATION = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE patent-application-publication SYSTEM "pap-v15-2001-01-31.dtd" []>
<patent-application-publication><subdoc-bibliographic-information><document-id>
<doc-number>20070900002</doc-number><kind-code>A1</kind-code><document-date>20070103</document-date>
</document-id><foreign-priority-data><priority-application-number><doc-number>102005012345.6
</doc-number></priority-application-number><filing-date>20050317</filing-date>
<country-code>DE</country-code></foreign-priority-data><technical-information><classification-ipc>
<classification-ipc-primary><ipc>F04D029/04</ipc></classification-ipc-primary></classification-ipc>
<title-of-invention>Pump</title-of-invention></technical-information>
</subdoc-bibliographic-information>
<subdoc-abstract><paragraph>A pump for H<subscript>2</subscript>O.</paragraph></subdoc-abstract>
<subdoc-description><heading>Field</heading>
<paragraph><number>&lsqb;0001&rsqb;</number> It hums.</paragraph></subdoc-description>
<subdoc-claims><heading>We hereby claim:</heading><claim><claim-text><bold>1</bold>. A pump.</claim-text>
</claim><claim><claim-text><bold>2</bold>. The pump of <dependent-claim-reference><claim-text>claim 1\
</claim-text></dependent-claim-reference>.</claim-text></claim></subdoc-claims>
</patent-application-publication>
"""
JPO = f"""<?xml version="1.0" encoding="UTF-8"?>
<jp-official-gazette xmlns:jp="http://www.jpo.go.jp" kind-of-st16="A" lang="ja"><bibliographic-data>
{reference("publication-reference", "JP", "2007900001", "公開特許公報(A)")}{PRIORITY}
<invention-title>Pump</invention-title>
<classification-ipc><main-clsf>F04D  29/04        20060101AFI20061201BHJP</main-clsf></classification-ipc>
<classification-national><main-clsf>F04D29/66 101Z</main-clsf></classification-national>
</bibliographic-data>{BODY.replace(' lang="en"', "")}</jp-official-gazette>
"""
CNIPA_OLD = f"""<?xml version="1.0" encoding="UTF-8"?>
<cn-patent-document lang="zh"><cn-bibliographic-data>
{reference("cn-publication-reference", "CN", "109900001", "A")}{PRIORITY}
<classifications-ipcr><classification-ipcr><text>F04D 29/04 (2006.01)</text></classification-ipcr>
</classifications-ipcr><invention-title>Pump</invention-title></cn-bibliographic-data>
<application-body>{BODY.replace(' lang="en"', "")}</application-body></cn-patent-document>
"""
CNIPA_NEW = """<?xml version="1.0" encoding="UTF-8"?>
<business:PatentDocumentAndRelated xmlns:base="urn:base" xmlns:business="urn:business" status="C"
docNumber="109900002" kind="A" datePublication="20070103"><business:BibliographicData>
<business:PriorityDetails><business:Priority dataFormat="original"><base:DocumentID>
<base:WIPOST3Code>DE</base:WIPOST3Code><base:DocNumber>102005012345.6</base:DocNumber>
<base:Date>20050317</base:Date></base:DocumentID></business:Priority></business:PriorityDetails>
<business:ClassificationIPCRDetails><business:ClassificationIPCR>
<base:Text>F04D 29/04 (2006.01)</base:Text></business:ClassificationIPCR>
</business:ClassificationIPCRDetails><business:InventionTitle>Pump</business:InventionTitle>
</business:BibliographicData>
<business:Abstract><base:Paragraphs>A pump for H<base:Sub>2</base:Sub>O.</base:Paragraphs>
</business:Abstract><business:Description><base:Paragraphs>Field</base:Paragraphs>
<base:Paragraphs>It hums.</base:Paragraphs></business:Description>
<business:Claims><business:Claim><business:ClaimText>1.A pump.</business:ClaimText></business:Claim>
<business:Claim><business:ClaimText>2.The pump of claim 1.</business:ClaimText></business:Claim>
</business:Claims></business:PatentDocumentAndRelated>
"""
DOCDB = """<?xml version="1.0" encoding="UTF-8"?>
<exch:exchange-documents xmlns:exch="http://www.epo.org/exchange">
<exch:exchange-document country="US" doc-number="2007900001" kind="A1" date-publ="20070103"
family-id="42" status="C"><exch:bibliographic-data>
<exch:classifications-ipcr><classification-ipcr><text>F04D  29/04        20060101AFI20061201BHEP</text>
</classification-ipcr></exch:classifications-ipcr><exch:priority-claims>
<exch:priority-claim data-format="docdb"><document-id><country>DE</country>
<doc-number>102005012345</doc-number><kind>A</kind><date>20050317</date></document-id>
</exch:priority-claim><exch:priority-claim data-format="epodoc"><document-id>
<doc-number>DE20051012345</doc-number></document-id></exch:priority-claim></exch:priority-claims>
<exch:invention-title lang="en">Pump</exch:invention-title></exch:bibliographic-data>
<exch:abstract lang="en"><exch:p>A pump for H&lt;SUB&gt;2&lt;/SUB&gt;O.</exch:p></exch:abstract>
</exch:exchange-document></exch:exchange-documents>
"""
OPS = (
    DOCDB.replace(
        '<exch:exchange-documents xmlns:exch="http://www.epo.org/exchange">',
        '<ops:world-patent-data xmlns="http://www.epo.org/exchange" xmlns:ops="http://ops.epo.org">'
        "<exchange-documents>",
    ).replace("exch:", "")
    + "</ops:world-patent-data>\n"
)

# The document, its ucid, and its language.
SAMPLES = {
    "EPO": (EPO, "EP-0900001-B1", "en"),
    "EPO TSV": (EPO_TSV, "EP-0900001-B1", "en"),
    "USPTO grant": (USPTO_GRANT, "US-9900001-B2", "en"),
    "USPTO application": (USPTO_APPLICATION, "US-20070900001-A1", "en"),
    "USPTO early grant": (USPTO_EARLY_GRANT, "US-9900002-B1", "en"),
    "USPTO early application": (USPTO_EARLY_APPLICATION, "US-20070900002-A1", "en"),
    "JPO": (JPO, "JP-2007900001-A", "ja"),
    "CNIPA old": (CNIPA_OLD, "CN-109900001-A", "zh"),
    "CNIPA new": (CNIPA_NEW, "CN-109900002-A", "zh"),
    "DOCDB": (DOCDB, "US-20070900001-A1", "en"),
    "OPS": (OPS, "US-20070900001-A1", "en"),
}
