<?xml version="1.0" encoding="UTF-8"?>
<patent-document ucid="US-99000005-A1" country="US" doc-number="99000005" kind="A1"
    lang="EN" family-id="990000005" date="20080103" date-produced="20090601" status="new">
  <bibliographic-data>
    <publication-reference ucid="US-99000005-A1">
      <document-id>
        <country>US</country><doc-number>99000005</doc-number><kind>A1</kind><date>20080103</date>
      </document-id>
    </publication-reference>
    <technical-data>
      <classifications-ipcr>
        <classification-ipcr>G01L   9/12        20060101AFI20060101BHEP</classification-ipcr>
      </classifications-ipcr>
      <invention-title lang="EN">Sensor for measuring the pressure of a liquid</invention-title>
    </technical-data>
  </bibliographic-data>
  <abstract lang="EN">
    <p>The invention relates to a sensor for measuring the pressure of a liquid. A membrane (22)
      closes a chamber (23) in a housing (21). A circuit (25) converts the movement of the membrane
      into an electrical signal.</p>
  </abstract>
  <description lang="EN">
    <heading>CROSS-REFERENCE TO RELATED APPLICATIONS</heading>
    <p>[0001] This application is a national phase filing under 35 U.S.C. 371 and claims the benefit
      of a French application filed Jan. 11, 2005.</p>
    <heading>BACKGROUND</heading>
    <p>[0002] The present invention relates to measuring the pressure of a liquid in a pipe. The
      signal of known sensors depends strongly on the temperature. The object of the invention is to
      reduce this error by simple means.</p>
    <heading>DETAILED DESCRIPTION</heading>
    <p>[0003] <figref>FIG. 1</figref> shows a section through the sensor <b>20</b>. The housing
      <b>21</b> contains a chamber <b>23</b> which is closed by a membrane <b>22</b>. The membrane
      <b>22</b> is made of ceramic, for example of Al<sub>2</sub>O<sub>3</sub>, and has a thickness
      of 0.25 mm. An electrode <b>24</b> is arranged at the bottom of the chamber <b>23</b>.</p>
    <p>[0004] When the pressure rises, the membrane <b>22</b> approaches the electrode <b>24</b>. A
      circuit <b>25</b> converts this movement into an electrical signal. A resistor <b>26</b>
      measures the temperature of the housing <b>21</b>. The circuit <b>25</b> corrects the signal
      by means of values stored in a memory.</p>
    <p>[0005] Between 0 and 80 °C, the error remains below 0.2%. The sensor <b>20</b> is also
      suitable for measuring the pressure of a gas.</p>
  </description>
  <claims lang="EN">
    <claim num="1">
      <claim-text><b>1</b>. A pressure sensor comprising a housing, a membrane and an electrode
        arranged opposite the membrane.</claim-text>
    </claim>
    <claim num="2">
      <claim-text><b>2</b>. The sensor of claim 1, wherein the membrane is made of
        ceramic.</claim-text>
    </claim>
    <claim num="3">
      <claim-text><b>3</b>. The sensor of claim 1, wherein a circuit corrects the signal as a
        function of the temperature.</claim-text>
    </claim>
  </claims>
</patent-document>
