<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900001-A2" country="EP" doc-number="9900001" kind="A2"
    lang="DE" family-id="990000001" date="19990310" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900001-A2">
      <document-id>
        <country>EP</country><doc-number>9900001</doc-number><kind>A2</kind><date>19990310</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>6</edition>
        <main-classification>F16K  17/04</main-classification>
        <further-classification>F04B  53/10</further-classification>
      </classification-ipc>
      <invention-title lang="DE">Ventil für eine Pumpe</invention-title>
      <invention-title lang="EN">Valve for a pump</invention-title>
      <invention-title lang="FR">Soupape pour une pompe</invention-title>
    </technical-data>
  </bibliographic-data>
  <abstract lang="DE">
    <p>Ein Ventil für eine Pumpe hat einen Kolben (4), den eine Feder (6) gegen eine Dichtung (5)
      drückt. Ein Kanal (7) im Kolben dämpft dessen Bewegung.</p>
  </abstract>
  <claims lang="DE">
    <claim num="1">
      <claim-text>Ventil mit einem Gehäuse (1) und einem Kolben (4), dadurch gekennzeichnet, dass
        die Bewegung des Kolbens (4) durch die geförderte Flüssigkeit gedämpft wird.</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Ventil nach Anspruch 1, dadurch gekennzeichnet, dass der Kolben (4) hohl
        ist.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Ventil nach Anspruch 2, dadurch gekennzeichnet, dass im Inneren des Kolbens (4)
        eine Feder (6) liegt.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Ventil nach Anspruch 1, dadurch gekennzeichnet, dass das Gehäuse (1) aus zwei
        Hälften zusammengesetzt ist.</claim-text>
    </claim>
    <claim num="5">
      <claim-text>Verwendung eines Ventils nach Anspruch 1 in einer Heizungsanlage.</claim-text>
    </claim>
  </claims>
</patent-document>
