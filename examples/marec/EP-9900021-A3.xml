<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900021-A3" country="EP" doc-number="9900021" kind="A3"
    lang="EN" family-id="990000021" date="19940615" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900021-A3">
      <document-id>
        <country>EP</country><doc-number>9900021</doc-number><kind>A3</kind><date>19940615</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>5</edition>
        <main-classification>B26D   1/00</main-classification>
      </classification-ipc>
      <invention-title lang="DE">Vorrichtung zum Schneiden einer Papierbahn</invention-title>
      <invention-title lang="EN">Device for cutting a paper web</invention-title>
      <invention-title lang="FR">Dispositif de coupe d'une bande de papier</invention-title>
    </technical-data>
  </bibliographic-data>
</patent-document>
