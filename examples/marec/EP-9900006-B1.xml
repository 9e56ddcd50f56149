<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="EP-9900006-B1" country="EP" doc-number="9900006" kind="B1"
    lang="EN" family-id="990000006" date="19960417" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="EP-9900006-B1">
      <document-id>
        <country>EP</country><doc-number>9900006</doc-number><kind>B1</kind><date>19960417</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classification-ipc>
        <edition>6</edition>
        <main-classification>B65G  43/08</main-classification>
      </classification-ipc>
      <invention-title lang="DE">Vorrichtung zum Fördern von Behältern</invention-title>
      <invention-title lang="EN">Device for conveying containers</invention-title>
      <invention-title lang="FR">Dispositif de transport de récipients</invention-title>
    </technical-data>
  </bibliographic-data>
  <claims lang="EN">
    <claim num="1">
      <claim-text>Device for conveying containers (1), comprising:
        <claim-text>a frame (2),</claim-text>
        <claim-text>a belt (3) which runs over two rollers (4, 5), and</claim-text>
        <claim-text>a motor (6) which drives the first roller (4),</claim-text>
        wherein a sensor (7) measures the distance between two containers (1).
      </claim-text>
    </claim>
    <claim num="2">
      <claim-text>Device according to claim 1, wherein a control unit (8) reduces the speed of the
        motor (6) when the distance is less than 2.5 cm.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Device according to claim 1 or 2, wherein the sensor (7) is an optical
        sensor.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Device according to any one of the preceding claims, wherein a spring (9) presses
        the second roller (5) against the belt (3).</claim-text>
    </claim>
  </claims>
  <claims lang="DE">
    <claim num="1">
      <claim-text>Vorrichtung zum Fördern von Behältern (1), umfassend:
        <claim-text>einen Rahmen (2),</claim-text>
        <claim-text>ein Band (3), das über zwei Walzen (4, 5) läuft, und</claim-text>
        <claim-text>einen Motor (6), der die erste Walze (4) antreibt,</claim-text>
        wobei ein Sensor (7) den Abstand zwischen zwei Behältern (1) misst.
      </claim-text>
    </claim>
    <claim num="2">
      <claim-text>Vorrichtung nach Anspruch 1, wobei eine Steuereinheit (8) die Geschwindigkeit des
        Motors (6) verringert, wenn der Abstand weniger als 2,5 cm beträgt.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Vorrichtung nach Anspruch 1 oder 2, wobei der Sensor (7) ein optischer Sensor
        ist.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Vorrichtung nach einem der vorhergehenden Ansprüche, wobei eine Feder (9) die
        zweite Walze (5) gegen das Band (3) drückt.</claim-text>
    </claim>
  </claims>
  <claims lang="FR">
    <claim num="1">
      <claim-text>Dispositif de transport de récipients (1), comprenant :
        <claim-text>un cadre (2),</claim-text>
        <claim-text>une bande (3) qui passe sur deux rouleaux (4, 5), et</claim-text>
        <claim-text>un moteur (6) qui entraîne le premier rouleau (4),</claim-text>
        dans lequel un capteur (7) mesure la distance entre deux récipients (1).
      </claim-text>
    </claim>
    <claim num="2">
      <claim-text>Dispositif selon la revendication 1, dans lequel une unité de commande (8) réduit
        la vitesse du moteur (6) lorsque la distance est inférieure à 2,5 cm.</claim-text>
    </claim>
    <claim num="3">
      <claim-text>Dispositif selon la revendication 1 ou 2, dans lequel le capteur (7) est un
        capteur optique.</claim-text>
    </claim>
    <claim num="4">
      <claim-text>Dispositif selon l'une quelconque des revendications précédentes, dans lequel un
        ressort (9) presse le deuxième rouleau (5) contre la bande (3).</claim-text>
    </claim>
  </claims>
</patent-document>
