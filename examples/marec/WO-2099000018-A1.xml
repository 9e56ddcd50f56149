<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="WO-2099000018-A1" country="WO" doc-number="2099000018" kind="A1"
    lang="DE" family-id="-1" date="20040506" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="WO-2099000018-A1">
      <document-id>
        <country>WO</country><doc-number>2099000018</doc-number><kind>A1</kind><date>20040506</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>7</edition>
        <main-classification>B65D  45/16</main-classification>
      </classification-ipc>
      <invention-title lang="DE">BEHÄLTER MIT EINEM DECKEL UND EINER DICHTUNG</invention-title>
      <invention-title lang="EN">CONTAINER WITH A LID AND A SEAL</invention-title>
      <invention-title lang="FR">RÉCIPIENT MUNI D'UN COUVERCLE ET D'UN JOINT</invention-title>
    </technical-data>
  </bibliographic-data>
  <abstract lang="DE">
    <p>Die Erfindung betrifft einen Behälter (1) für eine Flüssigkeit mit einem Deckel (2) aus
      Kunststoff. Zwei Haken (3) drücken den Deckel gegen eine elastische Dichtung (4). Der Behälter
      kann mit einer Hand geöffnet werden.</p>
  </abstract>
  <abstract lang="EN">
    <p>The invention relates to a container (1) for a liquid, having a lid (2) made of plastic. Two
      hooks (3) press the lid against an elastic seal (4). The container can be opened with one
      hand.</p>
  </abstract>
  <abstract lang="FR">
    <p>L'invention concerne un récipient (1) pour un liquide, comportant un couvercle (2) en matière
      plastique. Deux crochets (3) pressent le couvercle contre un joint élastique (4). Le récipient
      peut être ouvert d'une seule main.</p>
  </abstract>
  <description lang="DE">
    <p>Die Erfindung betrifft einen Behälter für eine Flüssigkeit. Bekannte Deckel lassen sich nur
      mit beiden Händen öffnen.</p>
    <p>Der Behälter 1 trägt an seinem Rand eine Dichtung 4. Zwei Haken 3 drücken den Deckel 2 gegen
      die Dichtung 4. Ein Griff löst beide Haken 3 zugleich.</p>
  </description>
  <claims lang="DE">
    <claim num="1">
      <claim-text>Patentansprüche</claim-text>
      <claim-text>1. Behälter (1) mit einem Deckel (2), der durch zwei Haken (3) gegen eine Dichtung
        (4) gedrückt wird.</claim-text>
      <claim-text>2. Behälter nach Anspruch 1, wobei die Haken (3) durch einen gemeinsamen Griff
        verbunden sind.</claim-text>
    </claim>
  </claims>
</patent-document>
