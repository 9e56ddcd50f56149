<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900009-B1" country="EP" doc-number="9900009" kind="B1"
    lang="EN" family-id="990000009" date="20070314" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900009-B1">
      <document-id>
        <country>EP</country><doc-number>9900009</doc-number><kind>B1</kind><date>20070314</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classifications-ipcr>
        <classification-ipcr>F16K  17/16        20060101AFI20060101BHEP</classification-ipcr>
      </classifications-ipcr>
      <invention-title lang="DE">Ventil für einen Gasbehälter</invention-title>
      <invention-title lang="EN">Valve for a gas container</invention-title>
      <invention-title lang="FR">Soupape pour un récipient de gaz</invention-title>
    </technical-data>
  </bibliographic-data>
  <claims lang="EN">
    <claim num="1">
      <claim-text>Valve for a gas container, comprising a housing (1), a membrane (2) and a seal
        (5), wherein the membrane (2) opens an outlet (3) when the pressure in the container exceeds
        a limit value.</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Valve according to claim 1, wherein the seal (5) consists of an elastic
        plastic.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Valve according to claim 1 or 2, wherein the membrane (2) consists of steel and
        has a thickness of 0.1 to 0.3 mm.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Valve according to any one of the preceding claims, wherein the housing (1) is
        connected to the container by a screw (4).</claim-text>
    </claim>
  </claims>
  <claims lang="DE">
    <claim num="1">
      <claim-text>Ventil für einen Gasbehälter, umfassend ein Gehäuse (1), eine Membran (2) und eine
        Dichtung (5), wobei die Membran (2) einen Auslass (3) öffnet, wenn der Druck in dem Behälter
        einen Grenzwert überschreitet.</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Ventil nach Anspruch 1, wobei die Dichtung (5) aus einem elastischen Kunststoff
        besteht.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Ventil nach Anspruch 1 oder 2, wobei die Membran (2) aus Stahl besteht und eine
        Dicke von 0,1 bis 0,3 mm aufweist.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Ventil nach einem der vorhergehenden Ansprüche, wobei das Gehäuse (1) durch eine
        Schraube (4) mit dem Behälter verbunden ist.</claim-text>
    </claim>
  </claims>
  <claims lang="FR">
    <claim num="1">
      <claim-text>Soupape pour un récipient de gaz, comprenant un boîtier (1), une membrane (2) et
        un joint (5), dans laquelle la membrane (2) ouvre une sortie (3) lorsque la pression dans le
        récipient dépasse une valeur limite.</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Soupape selon la revendication 1, dans laquelle le joint (5) est constitué d'une
        matière plastique élastique.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Soupape selon la revendication 1 ou 2, dans laquelle la membrane (2) est
        constituée d'acier et présente une épaisseur de 0,1 à 0,3 mm.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Soupape selon l'une quelconque des revendications précédentes, dans laquelle le
        boîtier (1) est relié au récipient par une vis (4).</claim-text>
    </claim>
  </claims>
</patent-document>
