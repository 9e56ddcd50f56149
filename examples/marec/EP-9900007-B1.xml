<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900007-B1" country="EP" doc-number="9900007" kind="B1"
    lang="DE" family-id="990000007" date="19970910" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900007-B1">
      <document-id>
        <country>EP</country><doc-number>9900007</doc-number><kind>B1</kind><date>19970910</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>6</edition>
        <main-classification>D21F   5/18</main-classification>
      </classification-ipc>
      <invention-title lang="DE">Verfahren zum Trocknen einer Papierbahn</invention-title>
      <invention-title lang="EN">Method for drying a paper web</invention-title>
      <invention-title lang="FR">Procédé de séchage d'une bande de papier</invention-title>
    </technical-data>
  </bibliographic-data>
  <claims lang="DE">
    <claim num="1">
      <claim-text>Verfahren zum Trocknen einer Papierbahn (1), umfassend die folgenden Schritte:
        <claim-text>Pressen der Papierbahn (1) zwischen zwei Walzen (2, 3),</claim-text>
        <claim-text>Erwärmen der Papierbahn (1) mit heißer Luft und</claim-text>
        <claim-text>Messen des Wassergehalts der Papierbahn (1) mit einem Sensor (4).</claim-text>
      </claim-text>
    </claim>
    <claim num="2">
      <claim-text>Verfahren nach Anspruch 1, wobei die Luft eine Temperatur von 120 bis 180 °C
        aufweist.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Verfahren nach Anspruch 1 oder 2, wobei die Geschwindigkeit der Walzen (2, 3)
        verringert wird, wenn der Wassergehalt 7,5 Gew.-% überschreitet.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Verfahren nach einem der vorhergehenden Ansprüche, wobei die erste Walze (2) auf
        ihrer Oberfläche eine elastische Schicht aufweist.</claim-text>
    </claim>
    <claim num="5">
      <claim-text>Verfahren nach Anspruch 4, wobei die trockene Papierbahn (1) ein Gewicht von 60
        bis 90 g/m<sup>2</sup> aufweist.</claim-text>
    </claim>
  </claims>
  <claims lang="EN">
    <claim num="1">
      <claim-text>Method for drying a paper web (1), comprising the following steps:
        <claim-text>pressing the paper web (1) between two rollers (2, 3),</claim-text>
        <claim-text>heating the paper web (1) with hot air, and</claim-text>
        <claim-text>measuring the water content of the paper web (1) with a sensor (4).</claim-text>
      </claim-text>
    </claim>
    <claim num="2">
      <claim-text>Method according to claim 1, wherein the air has a temperature of 120 to 180
        °C.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Method according to claim 1 or 2, wherein the speed of the rollers (2, 3) is
        reduced when the water content exceeds 7.5% by weight.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Method according to any one of the preceding claims, wherein the first roller (2)
        has an elastic layer on its surface.</claim-text>
    </claim>
    <claim num="5">
      <claim-text>Method according to claim 4, wherein the dry paper web (1) has a weight of 60 to
        90 g/m<sup>2</sup>.</claim-text>
    </claim>
  </claims>
  <claims lang="FR">
    <claim num="1">
      <claim-text>Procédé de séchage d'une bande de papier (1), comprenant les étapes suivantes :
        <claim-text>presser la bande de papier (1) entre deux rouleaux (2, 3),</claim-text>
        <claim-text>chauffer la bande de papier (1) avec de l'air chaud, et</claim-text>
        <claim-text>mesurer la teneur en eau de la bande de papier (1) avec un capteur
          (4).</claim-text>
      </claim-text>
    </claim>
    <claim num="2">
      <claim-text>Procédé selon la revendication 1, dans lequel l'air présente une température de
        120 à 180 °C.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Procédé selon la revendication 1 ou 2, dans lequel la vitesse des rouleaux (2, 3)
        est réduite lorsque la teneur en eau dépasse 7,5 % en poids.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Procédé selon l'une quelconque des revendications précédentes, dans lequel le
        premier rouleau (2) présente une couche élastique sur sa surface.</claim-text>
    </claim>
    <claim num="5">
      <claim-text>Procédé selon la revendication 4, dans lequel la bande de papier (1) sèche
        présente un poids de 60 à 90 g/m<sup>2</sup>.</claim-text>
    </claim>
  </claims>
</patent-document>
