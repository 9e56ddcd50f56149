<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="WO-2099000014-A1" country="WO" doc-number="2099000014" kind="A1"
    lang="DE" family-id="990000014" date="19980702" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="WO-2099000014-A1">
      <document-id>
        <country>WO</country><doc-number>2099000014</doc-number><kind>A1</kind><date>19980702</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>6</edition>
        <main-classification>C02F   1/44</main-classification>
        <further-classification>B01D  71/02</further-classification>
      </classification-ipc>
      <invention-title lang="DE">FILTER ZUM REINIGEN VON WASSER</invention-title>
      <invention-title lang="EN">FILTER FOR PURIFYING WATER</invention-title>
      <invention-title lang="FR">FILTRE POUR LA PURIFICATION DE L'EAU</invention-title>
    </technical-data>
  </bibliographic-data>
  <abstract lang="DE">
    <p>Die Erfindung betrifft einen Filter zum Reinigen von Wasser. Eine Membran (2) aus Keramik ist
      in einem Gehäuse (1) zwischen einem Einlass und einem Auslass angeordnet. Die Poren der
      Membran weisen einen Durchmesser von weniger als 0,2 µm auf.</p>
  </abstract>
  <abstract lang="EN">
    <p>The invention relates to a filter for purifying water. A membrane (2) made of ceramic is
      arranged in a housing (1) between an inlet and an outlet. The pores of the membrane have a
      diameter of less than 0.2 µm.</p>
  </abstract>
  <abstract lang="FR">
    <p>L'invention concerne un filtre pour la purification de l'eau. Une membrane (2) en céramique
      est disposée dans un boîtier (1) entre une entrée et une sortie. Les pores de la membrane
      présentent un diamètre inférieur à 0,2 µm.</p>
  </abstract>
  <claims lang="DE">
    <claim num="1">
      <claim-text>Patentansprüche</claim-text>
      <claim-text>1. Filter zum Reinigen von Wasser mit einem Gehäuse (1) und einer Membran (2) aus
        Keramik.</claim-text>
      <claim-text>2. Filter nach Anspruch 1, wobei die Membran (2) die Form eines Rohres
        hat.</claim-text>
      <claim-text>3. Filter nach Anspruch 2, wobei das Wasser von außen nach innen durch das Rohr
        fließt.</claim-text>
    </claim>
  </claims>
</patent-document>
