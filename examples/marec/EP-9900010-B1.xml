<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900010-B1" country="EP" doc-number="9900010" kind="B1"
    lang="FR" date="19950628" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900010-B1">
      <document-id>
        <country>EP</country><doc-number>9900010</doc-number><kind>B1</kind><date>19950628</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>6</edition>
        <main-classification>B01J  23/72</main-classification>
        <further-classification>C01G   3/00</further-classification>
      </classification-ipc>
      <invention-title lang="DE">Verfahren zur Herstellung eines Katalysators</invention-title>
      <invention-title lang="EN">Method for producing a catalyst</invention-title>
      <invention-title lang="FR">Procédé de préparation d'un catalyseur</invention-title>
    </technical-data>
  </bibliographic-data>
  <claims lang="FR">
    <claim num="1">
      <claim-text>Procédé de préparation d'un catalyseur, dans lequel des particules
        d'Al<sub>2</sub>O<sub>3</sub> sont mélangées avec une solution aqueuse d'un sel de cuivre et
        le mélange est séché.</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Procédé selon la revendication 1, dans lequel le sel de cuivre est
        Cu(NO<sub>3</sub>)<sub>2</sub>.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Procédé selon la revendication 1 ou 2, dans lequel les particules présentent une
        surface d'au moins 150 m<sup>2</sup>/g.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Procédé selon l'une quelconque des revendications précédentes, dans lequel la
        solution présente un pH dans la plage 3,5 &lt; pH &lt; 5,5.</claim-text>
    </claim>
    <claim num="5">
      <claim-text>Procédé selon l'une quelconque des revendications précédentes, dans lequel le
        mélange sec est chauffé à l'air à une température de 400 °C.</claim-text>
    </claim>
    <claim num="6">
      <claim-text>Utilisation d'un catalyseur préparé selon la revendication 1 pour la purification
        d'un gaz.</claim-text>
    </claim>
  </claims>
  <claims lang="DE">
    <claim num="1">
      <claim-text>Verfahren zur Herstellung eines Katalysators, bei dem Teilchen aus
        Al<sub>2</sub>O<sub>3</sub> mit einer wässrigen Lösung eines Kupfersalzes gemischt werden
        und die Mischung getrocknet wird.</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Verfahren nach Anspruch 1, wobei das Kupfersalz Cu(NO<sub>3</sub>)<sub>2</sub>
        ist.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Verfahren nach Anspruch 1 oder 2, wobei die Teilchen eine Oberfläche von
        mindestens 150 m<sup>2</sup>/g aufweisen.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Verfahren nach einem der vorhergehenden Ansprüche, wobei die Lösung einen pH-Wert
        im Bereich 3,5 &lt; pH &lt; 5,5 aufweist.</claim-text>
    </claim>
    <claim num="5">
      <claim-text>Verfahren nach einem der vorhergehenden Ansprüche, wobei die trockene Mischung an
        Luft auf eine Temperatur von 400 °C erwärmt wird.</claim-text>
    </claim>
    <claim num="6">
      <claim-text>Verwendung eines nach Anspruch 1 hergestellten Katalysators zum Reinigen eines
        Gases.</claim-text>
    </claim>
  </claims>
  <claims lang="EN">
    <claim num="1">
      <claim-text>Method for producing a catalyst, in which particles of Al<sub>2</sub>O<sub>3</sub>
        are mixed with an aqueous solution of a copper salt and the mixture is dried.</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Method according to claim 1, wherein the copper salt is
        Cu(NO<sub>3</sub>)<sub>2</sub>.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Method according to claim 1 or 2, wherein the particles have a surface area of at
        least 150 m<sup>2</sup>/g.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Method according to any one of the preceding claims, wherein the solution has a pH
        in the range 3.5 &lt; pH &lt; 5.5.</claim-text>
    </claim>
    <claim num="5">
      <claim-text>Method according to any one of the preceding claims, wherein the dry mixture is
        heated in air to a temperature of 400 °C.</claim-text>
    </claim>
    <claim num="6">
      <claim-text>Use of a catalyst produced according to claim 1 for purifying a gas.</claim-text>
    </claim>
  </claims>
</patent-document>
