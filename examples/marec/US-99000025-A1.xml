<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="US-99000025-A1" country="US" doc-number="99000025" kind="A1"
    lang="EN" family-id="-1" date="20050915" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="US-99000025-A1">
      <document-id>
        <country>US</country><doc-number>99000025</doc-number><kind>A1</kind><date>20050915</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>7</edition>
        <main-classification>F21V  29/00</main-classification>
      </classification-ipc>
      <invention-title lang="EN">Lamp with a cooling body</invention-title>
    </technical-data>
  </bibliographic-data>
  <description lang="EN">
    <p>[0001] The invention relates to a lamp for a workshop. Known lamps become too hot to be
      touched.</p>
    <p>[0002] The light source 1 is mounted on a cooling body <b>2</b>. Air rises between the ribs 3
      of the cooling body <b>2</b>. A grille 4 keeps the fingers away from the ribs 3.</p>
  </description>
  <claims lang="EN">
    <claim num="1">
      <claim-text><b>1</b>. A lamp comprising a light source and a ribbed cooling body surrounded by
        a grille.</claim-text>
    </claim>
  </claims>
</patent-document>
