<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900001-B1" country="EP" doc-number="9900001" kind="B1"
    lang="DE" family-id="990000001" date="20020619" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900001-B1">
      <document-id>
        <country>EP</country><doc-number>9900001</doc-number><kind>B1</kind><date>20020619</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>7</edition>
        <main-classification>F16K  17/04</main-classification>
        <further-classification>F04B  53/10</further-classification>
      </classification-ipc>
      <invention-title lang="DE">Ventil für eine Pumpe</invention-title>
      <invention-title lang="EN">Valve for a pump</invention-title>
      <invention-title lang="FR">Soupape pour une pompe</invention-title>
    </technical-data>
  </bibliographic-data>
  <description lang="DE">
    <p num="0001">Die Erfindung betrifft ein Ventil für eine Pumpe, insbesondere für eine
      Wasserpumpe.</p>
    <p num="0002">Bei bekannten Ventilen schlägt der Kolben beim Schließen hart auf die Dichtung.
      Dadurch entstehen Geräusche, und die Dichtung muss häufig ersetzt werden. Aufgabe der
      Erfindung ist es, ein Ventil zu schaffen, das leise schließt. Diese Aufgabe wird durch die
      Merkmale des Anspruchs 1 gelöst.</p>
    <p num="0003"><figref>Fig. 1</figref> zeigt einen Schnitt durch das Ventil. Das Gehäuse 1 weist
      einen Einlass 2 und einen Auslass 3 auf. In dem Gehäuse 1 ist ein Kolben 4 angeordnet, der von
      einer Feder 6 gegen eine Dichtung 5 gedrückt wird, solange die Pumpe stillsteht. Die Dichtung
      5 besteht aus einem elastischen Kunststoff, z. B. aus Polyurethan.</p>
    <p num="0004">Ein Kanal 7 verbindet den Einlass 2 mit einer Kammer 8 hinter dem Kolben 4. Der
      Durchmesser des Kanals 7 beträgt vorzugsweise ca. 0,8 mm. Wenn der Druck am Einlass 2 über 2,5
      bar steigt, öffnet das Ventil. Beim Schließen fließt die Flüssigkeit nur langsam durch den
      Kanal 7, so dass die Bewegung des Kolbens 4 gedämpft wird.</p>
    <p num="0005">Die Kraft der Feder 6 kann mit einer Schraube 9 eingestellt werden. Die Erfindung
      ist nicht auf das beschriebene Ausführungsbeispiel beschränkt.</p>
  </description>
  <claims lang="DE">
    <claim num="1">
      <claim-text>Ventil für eine Pumpe, umfassend:
        <claim-text>ein Gehäuse (1) mit einem Einlass (2) und einem Auslass (3),</claim-text>
        <claim-text>einen Kolben (4), der in dem Gehäuse (1) beweglich ist, und</claim-text>
        <claim-text>eine Feder (6), die den Kolben (4) gegen eine Dichtung (5) drückt,</claim-text>
        <b>dadurch gekennzeichnet, dass</b> der Kolben (4) einen Kanal (7) aufweist, der den Einlass
          (2) mit einer Kammer (8) hinter dem Kolben (4) verbindet.
      </claim-text>
    </claim>
    <claim num="2">
      <claim-text>Ventil nach Anspruch 1, wobei die Dichtung (5) aus einem elastischen Kunststoff
        besteht.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Ventil nach Anspruch 1 oder 2, wobei der Kanal (7) einen Durchmesser von 0,5 bis
        1,5 mm aufweist.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Ventil nach einem der vorhergehenden Ansprüche, wobei die Kraft der Feder (6)
        mittels einer Schraube (9) einstellbar ist.</claim-text>
    </claim>
    <claim num="5">
      <claim-text>Pumpe, umfassend einen Motor und ein Ventil nach einem der Ansprüche 1 bis
        4.</claim-text>
    </claim>
  </claims>
  <claims lang="EN">
    <claim num="1">
      <claim-text>Valve for a pump, comprising:
        <claim-text>a housing (1) having an inlet (2) and an outlet (3),</claim-text>
        <claim-text>a piston (4) which is movable in the housing (1), and</claim-text>
        <claim-text>a spring (6) which presses the piston (4) against a seal (5),</claim-text>
        <b>characterised in that</b> the piston (4) has a channel (7) which connects the inlet (2)
          to a chamber (8) behind the piston (4).
      </claim-text>
    </claim>
    <claim num="2">
      <claim-text>Valve according to claim 1, wherein the seal (5) consists of an elastic
        plastic.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Valve according to claim 1 or 2, wherein the channel (7) has a diameter of 0.5 to
        1.5 mm.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Valve according to any one of the preceding claims, wherein the force of the
        spring (6) is adjustable by means of a screw (9).</claim-text>
    </claim>
    <claim num="5">
      <claim-text>Pump comprising a motor and a valve according to any one of claims 1 to
        4.</claim-text>
    </claim>
  </claims>
  <claims lang="FR">
    <claim num="1">
      <claim-text>Soupape pour une pompe, comprenant :
        <claim-text>un boîtier (1) ayant une entrée (2) et une sortie (3),</claim-text>
        <claim-text>un piston (4) qui est mobile dans le boîtier (1), et</claim-text>
        <claim-text>un ressort (6) qui presse le piston (4) contre un joint (5),</claim-text>
        <b>caractérisée en ce que</b> le piston (4) présente un canal (7) qui relie l'entrée (2) à
          une chambre (8) située derrière le piston (4).
      </claim-text>
    </claim>
    <claim num="2">
      <claim-text>Soupape selon la revendication 1, dans laquelle le joint (5) est constitué d'une
        matière plastique élastique.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Soupape selon la revendication 1 ou 2, dans laquelle le canal (7) présente un
        diamètre de 0,5 à 1,5 mm.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Soupape selon l'une quelconque des revendications précédentes, dans laquelle la
        force du ressort (6) est réglable au moyen d'une vis (9).</claim-text>
    </claim>
    <claim num="5">
      <claim-text>Pompe comprenant un moteur et une soupape selon l'une quelconque des
        revendications 1 à 4.</claim-text>
    </claim>
  </claims>
</patent-document>
