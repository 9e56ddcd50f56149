<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900002-B1" country="EP" doc-number="9900002" kind="B1"
    lang="DE" family-id="990000002" date="20040915" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900002-B1">
      <document-id>
        <country>EP</country><doc-number>9900002</doc-number><kind>B1</kind><date>20040915</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>7</edition>
        <main-classification>C09D   5/08</main-classification>
        <further-classification>B05D   7/14</further-classification>
      </classification-ipc>
      <invention-title lang="DE">Wässrige Zusammensetzung zum Beschichten von Stahl</invention-title>
      <invention-title lang="EN">Aqueous composition for coating steel</invention-title>
      <invention-title lang="FR">Composition aqueuse pour le revêtement de l'acier</invention-title>
    </technical-data>
  </bibliographic-data>
  <description lang="DE">
    <p num="0001">Die Erfindung betrifft eine wässrige Zusammensetzung zum Beschichten von Stahl.
      Bekannte Zusammensetzungen enthalten organische Lösungsmittel, die beim Trocknen in die Luft
      gelangen. Aufgabe der Erfindung ist es, Stahl ohne solche Lösungsmittel vor Korrosion zu
      schützen. Vorteilhafte Weiterbildungen ergeben sich aus den Unteransprüchen.</p>
    <p num="0002">Die Zusammensetzung enthält 20 bis 40 Gew.-% eines Polymers und 0,5 bis 2,5 Gew.-%
      SiO<sub>2</sub>-Teilchen. Die Teilchen schließen die Poren der Schicht, so dass kein Wasser an
      die Oberfläche des Stahls gelangt. Ihr Durchmesser beträgt vorzugsweise weniger als 50 nm.</p>
    <p num="0003">In einem Behälter wurden 300 g des Polymers mit 685 g Wasser gemischt.
      Anschließend wurden 15 g der Teilchen zugegeben, und die Mischung wurde 30 Minuten bei einer
      Temperatur von 25 °C gerührt. Die Mischung wurde auf eine Platte aus Stahl aufgetragen und bei
      80 °C getrocknet. Die trockene Schicht hatte eine Dicke von 14,5 µm.</p>
    <p num="0004">Nach 240 Stunden in Salzwasser zeigte die Platte keine Korrosion. Eine Schicht
      ohne Teilchen löste sich dagegen bereits nach 72 Stunden ab. Die Erfindung ist nicht auf das
      beschriebene Ausführungsbeispiel beschränkt.</p>
  </description>
  <claims lang="DE">
    <claim num="1">
      <claim-text>Wässrige Zusammensetzung zum Beschichten von Stahl, umfassend:
        <claim-text>a) 20 bis 40 Gew.-% eines Polymers,</claim-text>
        <claim-text>b) 0,5 bis 2,5 Gew.-% SiO<sub>2</sub>-Teilchen und</claim-text>
        <claim-text>c) Wasser.</claim-text>
      </claim-text>
    </claim>
    <claim num="2">
      <claim-text>Zusammensetzung nach Anspruch 1, wobei das Polymer Einheiten der Formel
        CH<sub>2</sub>=CH-COOR<sup>1</sup> enthält, in der R<sup>1</sup> eine
        C<sub>1</sub>-C<sub>4</sub>-Alkylgruppe ist.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Zusammensetzung nach Anspruch 1 oder 2, wobei die Teilchen einen Durchmesser von
        weniger als 50 nm aufweisen.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Verfahren zum Beschichten von Stahl, bei dem eine Schicht aus einer
        Zusammensetzung nach einem der Ansprüche 1 bis 3 aufgetragen und bei einer Temperatur von 60
        bis 90 °C getrocknet wird.</claim-text>
    </claim>
    <claim num="5">
      <claim-text>Verfahren nach Anspruch 4, wobei die Schicht eine Dicke von mindestens 12 µm
        aufweist.</claim-text>
    </claim>
  </claims>
  <claims lang="EN">
    <claim num="1">
      <claim-text>Aqueous composition for coating steel, comprising:
        <claim-text>a) 20 to 40% by weight of a polymer,</claim-text>
        <claim-text>b) 0.5 to 2.5% by weight of SiO<sub>2</sub> particles, and</claim-text>
        <claim-text>c) water.</claim-text>
      </claim-text>
    </claim>
    <claim num="2">
      <claim-text>Composition according to claim 1, wherein the polymer contains units of the
        formula CH<sub>2</sub>=CH-COOR<sup>1</sup>, in which R<sup>1</sup> is a
        C<sub>1</sub>-C<sub>4</sub> alkyl group.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Composition according to claim 1 or 2, wherein the particles have a diameter of
        less than 50 nm.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Method for coating steel, in which a layer of a composition according to any one
        of claims 1 to 3 is applied and is dried at a temperature of 60 to 90 °C.</claim-text>
    </claim>
    <claim num="5">
      <claim-text>Method according to claim 4, wherein the layer has a thickness of at least 12
        µm.</claim-text>
    </claim>
  </claims>
  <claims lang="FR">
    <claim num="1">
      <claim-text>Composition aqueuse pour le revêtement de l'acier, comprenant :
        <claim-text>a) 20 à 40 % en poids d'un polymère,</claim-text>
        <claim-text>b) 0,5 à 2,5 % en poids de particules de SiO<sub>2</sub>, et</claim-text>
        <claim-text>c) de l'eau.</claim-text>
      </claim-text>
    </claim>
    <claim num="2">
      <claim-text>Composition selon la revendication 1, dans laquelle le polymère contient des
        motifs de formule CH<sub>2</sub>=CH-COOR<sup>1</sup>, où R<sup>1</sup> est un groupe alkyle
        en C<sub>1</sub>-C<sub>4</sub>.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Composition selon la revendication 1 ou 2, dans laquelle les particules présentent
        un diamètre inférieur à 50 nm.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Procédé de revêtement de l'acier, dans lequel une couche d'une composition selon
        l'une quelconque des revendications 1 à 3 est appliquée et séchée à une température de 60 à
        90 °C.</claim-text>
    </claim>
    <claim num="5">
      <claim-text>Procédé selon la revendication 4, dans lequel la couche présente une épaisseur
        d'au moins 12 µm.</claim-text>
    </claim>
  </claims>
</patent-document>
