<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900013-B1" country="EP" doc-number="9900013" kind="B1"
    lang="EN" family-id="-1" date="20000809" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900013-B1">
      <document-id>
        <country>EP</country><doc-number>9900013</doc-number><kind>B1</kind><date>20000809</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>7</edition>
        <main-classification>A61K   9/32</main-classification>
      </classification-ipc>
      <invention-title lang="DE">Tablette mit einer Polymerbeschichtung</invention-title>
      <invention-title lang="EN">Tablet with a polymer coating</invention-title>
      <invention-title lang="FR">Comprimé muni d'un revêtement polymère</invention-title>
    </technical-data>
  </bibliographic-data>
  <claims lang="EN">
    <claim num="1">
      <claim-text>Tablet comprising a core which contains an active substance and a layer of a
        polymer which surrounds the core and is insoluble in water.</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Tablet according to claim 1, wherein the core contains 2.5 mg of the active
        substance.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Tablet according to claim 1, wherein the core contains 7.5 mg of the active
        substance.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Tablet according to any one of the preceding claims, wherein the layer has pores
        with a diameter of less than 5 µm.</claim-text>
    </claim>
  </claims>
  <claims lang="DE">
    <claim num="1">
      <claim-text>Tablette, umfassend einen Kern, der einen Wirkstoff enthält, und eine Schicht aus
        einem Polymer, die den Kern umgibt und in Wasser unlöslich ist.</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Tablette nach Anspruch 1, wobei der Kern 2,5 mg des Wirkstoffs
        enthält.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Tablette nach Anspruch 1, wobei der Kern 7,5 mg des Wirkstoffs
        enthält.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Tablette nach einem der vorhergehenden Ansprüche, wobei die Schicht Poren mit
        einem Durchmesser von weniger als 5 µm aufweist.</claim-text>
    </claim>
  </claims>
  <claims lang="FR">
    <claim num="1">
      <claim-text>Comprimé comprenant un noyau qui contient une substance active et une couche d'un
        polymère qui entoure le noyau et est insoluble dans l'eau.</claim-text>
    </claim>
    <claim num="2">
      <claim-text>Comprimé selon la revendication 1, dans lequel le noyau contient 2,5 mg de la
        substance active.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Comprimé selon la revendication 1, dans lequel le noyau contient 7,5 mg de la
        substance active.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Comprimé selon l'une quelconque des revendications précédentes, dans lequel la
        couche présente des pores d'un diamètre inférieur à 5 µm.</claim-text>
    </claim>
  </claims>
</patent-document>
