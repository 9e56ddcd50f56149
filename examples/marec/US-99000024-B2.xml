<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="US-99000024-B2" country="US" doc-number="99000024" kind="B2"
    lang="EN" date="20030722" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="US-99000024-B2">
      <document-id>
        <country>US</country><doc-number>99000024</doc-number><kind>B2</kind><date>20030722</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>7</edition>
        <main-classification>H02G   3/32</main-classification>
      </classification-ipc>
      <invention-title lang="EN">Holder for a cable</invention-title>
    </technical-data>
  </bibliographic-data>
  <description lang="EN">
    <p>[0001] The invention relates to a holder for a cable. It needs no screws.</p>
    <p>[0002] A base 1 is glued to the wall. Two elastic arms 2 grip the cable 3. A tab 4 spreads
      the arms 2 when the cable is to be removed.</p>
  </description>
  <claims lang="EN">
    <claim num="1">
      <claim-text><b>1</b>. A holder for a cable, comprising a base and two elastic
        arms.</claim-text>
    </claim>
  </claims>
</patent-document>
