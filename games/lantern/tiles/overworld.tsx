<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="overworld" tilewidth="16" tileheight="16" tilecount="900" columns="20">
 <image source="overworld.png" width="320" height="720"/>
 <tile id="80">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="80" duration="260"/>
   <frame tileid="420" duration="260"/>
   <frame tileid="421" duration="260"/>
   <frame tileid="422" duration="260"/>
  </animation>
 </tile>
 <tile id="81">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="81" duration="260"/>
   <frame tileid="423" duration="260"/>
   <frame tileid="424" duration="260"/>
   <frame tileid="425" duration="260"/>
  </animation>
 </tile>
 <tile id="82">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="82" duration="260"/>
   <frame tileid="426" duration="260"/>
   <frame tileid="427" duration="260"/>
   <frame tileid="428" duration="260"/>
  </animation>
 </tile>
 <tile id="83">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="83" duration="260"/>
   <frame tileid="429" duration="260"/>
   <frame tileid="430" duration="260"/>
   <frame tileid="429" duration="260"/>
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="84" duration="260"/>
   <frame tileid="431" duration="260"/>
   <frame tileid="432" duration="260"/>
   <frame tileid="431" duration="260"/>
  </animation>
 </tile>
 <tile id="85">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="85" duration="340"/>
   <frame tileid="465" duration="340"/>
   <frame tileid="466" duration="340"/>
   <frame tileid="465" duration="340"/>
  </animation>
 </tile>
 <tile id="86">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="86" duration="340"/>
   <frame tileid="467" duration="340"/>
   <frame tileid="468" duration="340"/>
   <frame tileid="467" duration="340"/>
  </animation>
 </tile>
 <tile id="87">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="87" duration="340"/>
   <frame tileid="469" duration="340"/>
   <frame tileid="470" duration="340"/>
   <frame tileid="469" duration="340"/>
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="88" duration="340"/>
   <frame tileid="471" duration="340"/>
   <frame tileid="472" duration="340"/>
   <frame tileid="471" duration="340"/>
  </animation>
 </tile>
 <tile id="89">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="89" duration="340"/>
   <frame tileid="473" duration="340"/>
   <frame tileid="474" duration="340"/>
   <frame tileid="473" duration="340"/>
  </animation>
 </tile>
 <tile id="90">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="100" duration="260"/>
   <frame tileid="433" duration="260"/>
   <frame tileid="434" duration="260"/>
   <frame tileid="435" duration="260"/>
  </animation>
 </tile>
 <tile id="101">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="102" duration="260"/>
   <frame tileid="436" duration="260"/>
   <frame tileid="437" duration="260"/>
   <frame tileid="436" duration="260"/>
  </animation>
 </tile>
 <tile id="103">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="103" duration="260"/>
   <frame tileid="438" duration="260"/>
   <frame tileid="439" duration="260"/>
   <frame tileid="440" duration="260"/>
  </animation>
 </tile>
 <tile id="104">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="104" duration="260"/>
   <frame tileid="441" duration="260"/>
   <frame tileid="442" duration="260"/>
   <frame tileid="443" duration="260"/>
  </animation>
 </tile>
 <tile id="105">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="105" duration="340"/>
   <frame tileid="475" duration="340"/>
   <frame tileid="476" duration="340"/>
   <frame tileid="475" duration="340"/>
  </animation>
 </tile>
 <tile id="106">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="107" duration="340"/>
   <frame tileid="477" duration="340"/>
   <frame tileid="478" duration="340"/>
   <frame tileid="477" duration="340"/>
  </animation>
 </tile>
 <tile id="108">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="108" duration="340"/>
   <frame tileid="479" duration="340"/>
   <frame tileid="480" duration="340"/>
   <frame tileid="479" duration="340"/>
  </animation>
 </tile>
 <tile id="109">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="109" duration="340"/>
   <frame tileid="481" duration="340"/>
   <frame tileid="482" duration="340"/>
   <frame tileid="481" duration="340"/>
  </animation>
 </tile>
 <tile id="110">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="120" duration="260"/>
   <frame tileid="444" duration="260"/>
   <frame tileid="445" duration="260"/>
   <frame tileid="444" duration="260"/>
  </animation>
 </tile>
 <tile id="121">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="121" duration="260"/>
   <frame tileid="446" duration="260"/>
   <frame tileid="447" duration="260"/>
   <frame tileid="446" duration="260"/>
  </animation>
 </tile>
 <tile id="122">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="122" duration="260"/>
   <frame tileid="448" duration="260"/>
   <frame tileid="449" duration="260"/>
   <frame tileid="448" duration="260"/>
  </animation>
 </tile>
 <tile id="123">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="123" duration="260"/>
   <frame tileid="450" duration="260"/>
   <frame tileid="451" duration="260"/>
   <frame tileid="452" duration="260"/>
  </animation>
 </tile>
 <tile id="124">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="124" duration="260"/>
   <frame tileid="453" duration="260"/>
   <frame tileid="454" duration="260"/>
   <frame tileid="455" duration="260"/>
  </animation>
 </tile>
 <tile id="125">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="125" duration="340"/>
   <frame tileid="483" duration="340"/>
   <frame tileid="484" duration="340"/>
   <frame tileid="483" duration="340"/>
  </animation>
 </tile>
 <tile id="126">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="126" duration="340"/>
   <frame tileid="485" duration="340"/>
   <frame tileid="486" duration="340"/>
   <frame tileid="485" duration="340"/>
  </animation>
 </tile>
 <tile id="127">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="127" duration="340"/>
   <frame tileid="487" duration="340"/>
   <frame tileid="488" duration="340"/>
   <frame tileid="487" duration="340"/>
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="128" duration="340"/>
   <frame tileid="489" duration="340"/>
   <frame tileid="490" duration="340"/>
   <frame tileid="489" duration="340"/>
  </animation>
 </tile>
 <tile id="129">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="129" duration="340"/>
   <frame tileid="491" duration="340"/>
   <frame tileid="492" duration="340"/>
   <frame tileid="491" duration="340"/>
  </animation>
 </tile>
 <tile id="130">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="140" duration="260"/>
   <frame tileid="456" duration="260"/>
   <frame tileid="457" duration="260"/>
   <frame tileid="458" duration="260"/>
  </animation>
 </tile>
 <tile id="141">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="141" duration="260"/>
   <frame tileid="459" duration="260"/>
   <frame tileid="460" duration="260"/>
   <frame tileid="459" duration="260"/>
  </animation>
 </tile>
 <tile id="142">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="142" duration="260"/>
   <frame tileid="461" duration="260"/>
   <frame tileid="462" duration="260"/>
   <frame tileid="461" duration="260"/>
  </animation>
 </tile>
 <tile id="143">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="143" duration="260"/>
   <frame tileid="463" duration="260"/>
   <frame tileid="464" duration="260"/>
   <frame tileid="463" duration="260"/>
  </animation>
 </tile>
 <tile id="145">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="145" duration="340"/>
   <frame tileid="493" duration="340"/>
   <frame tileid="494" duration="340"/>
   <frame tileid="493" duration="340"/>
  </animation>
 </tile>
 <tile id="146">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="146" duration="340"/>
   <frame tileid="495" duration="340"/>
   <frame tileid="496" duration="340"/>
   <frame tileid="495" duration="340"/>
  </animation>
 </tile>
 <tile id="147">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="147" duration="340"/>
   <frame tileid="497" duration="340"/>
   <frame tileid="498" duration="340"/>
   <frame tileid="497" duration="340"/>
  </animation>
 </tile>
 <tile id="148">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="148" duration="340"/>
   <frame tileid="499" duration="340"/>
   <frame tileid="500" duration="340"/>
   <frame tileid="499" duration="340"/>
  </animation>
 </tile>
 <tile id="150">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="177" probability="0.4">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
  <animation>
   <frame tileid="177" duration="260"/>
   <frame tileid="501" duration="260"/>
   <frame tileid="502" duration="260"/>
   <frame tileid="503" duration="260"/>
  </animation>
 </tile>
 <tile id="178" probability="0.4">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
  <animation>
   <frame tileid="178" duration="260"/>
   <frame tileid="504" duration="260"/>
   <frame tileid="505" duration="260"/>
   <frame tileid="506" duration="260"/>
  </animation>
 </tile>
 <tile id="179" probability="0.4">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
  <animation>
   <frame tileid="179" duration="260"/>
   <frame tileid="507" duration="260"/>
   <frame tileid="508" duration="260"/>
   <frame tileid="509" duration="260"/>
  </animation>
 </tile>
 <tile id="180" probability="0.4">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
  <animation>
   <frame tileid="180" duration="260"/>
   <frame tileid="510" duration="260"/>
   <frame tileid="511" duration="260"/>
   <frame tileid="512" duration="260"/>
  </animation>
 </tile>
 <tile id="181" probability="0.4">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
  <animation>
   <frame tileid="181" duration="260"/>
   <frame tileid="513" duration="260"/>
   <frame tileid="514" duration="260"/>
   <frame tileid="515" duration="260"/>
  </animation>
 </tile>
 <tile id="182" probability="0.4">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
  <animation>
   <frame tileid="182" duration="260"/>
   <frame tileid="516" duration="260"/>
   <frame tileid="517" duration="260"/>
   <frame tileid="518" duration="260"/>
  </animation>
 </tile>
 <tile id="240">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="246" duration="110"/>
   <frame tileid="519" duration="110"/>
   <frame tileid="520" duration="110"/>
   <frame tileid="521" duration="110"/>
  </animation>
 </tile>
 <tile id="247">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="247" duration="110"/>
   <frame tileid="522" duration="110"/>
   <frame tileid="523" duration="110"/>
   <frame tileid="524" duration="110"/>
  </animation>
 </tile>
 <tile id="256">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="265">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="266">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="266" duration="110"/>
   <frame tileid="525" duration="110"/>
   <frame tileid="526" duration="110"/>
   <frame tileid="527" duration="110"/>
  </animation>
 </tile>
 <tile id="267">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="267" duration="110"/>
   <frame tileid="528" duration="110"/>
   <frame tileid="529" duration="110"/>
   <frame tileid="530" duration="110"/>
  </animation>
 </tile>
 <tile id="268">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="279">
  <animation>
   <frame tileid="279" duration="200"/>
   <frame tileid="545" duration="200"/>
   <frame tileid="279" duration="200"/>
   <frame tileid="546" duration="200"/>
  </animation>
 </tile>
 <tile id="280">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="286" duration="110"/>
   <frame tileid="531" duration="110"/>
   <frame tileid="532" duration="110"/>
   <frame tileid="533" duration="110"/>
  </animation>
 </tile>
 <tile id="287">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="287" duration="110"/>
   <frame tileid="534" duration="110"/>
   <frame tileid="535" duration="110"/>
   <frame tileid="536" duration="110"/>
  </animation>
 </tile>
 <tile id="288">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="289">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="290">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="291">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="292">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="293">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="294">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="295">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="297">
  <animation>
   <frame tileid="297" duration="300"/>
   <frame tileid="543" duration="300"/>
   <frame tileid="544" duration="300"/>
   <frame tileid="543" duration="300"/>
  </animation>
 </tile>
 <tile id="299">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="299" duration="200"/>
   <frame tileid="547" duration="200"/>
   <frame tileid="299" duration="200"/>
   <frame tileid="548" duration="200"/>
  </animation>
 </tile>
 <tile id="300">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="306" duration="110"/>
   <frame tileid="537" duration="110"/>
   <frame tileid="538" duration="110"/>
   <frame tileid="539" duration="110"/>
  </animation>
 </tile>
 <tile id="307">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="307" duration="110"/>
   <frame tileid="540" duration="110"/>
   <frame tileid="541" duration="110"/>
   <frame tileid="542" duration="110"/>
  </animation>
 </tile>
 <tile id="313">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="314">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="315">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="319" duration="520"/>
   <frame tileid="549" duration="520"/>
  </animation>
 </tile>
 <tile id="320">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="324">
  <animation>
   <frame tileid="324" duration="420"/>
   <frame tileid="550" duration="420"/>
   <frame tileid="551" duration="420"/>
   <frame tileid="550" duration="420"/>
  </animation>
 </tile>
 <tile id="325">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="344" duration="420"/>
   <frame tileid="552" duration="420"/>
   <frame tileid="553" duration="420"/>
   <frame tileid="552" duration="420"/>
  </animation>
 </tile>
 <tile id="345">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="365" duration="680"/>
   <frame tileid="554" duration="680"/>
  </animation>
 </tile>
 <tile id="366">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="366" duration="680"/>
   <frame tileid="555" duration="680"/>
  </animation>
 </tile>
 <tile id="367">
  <animation>
   <frame tileid="367" duration="560"/>
   <frame tileid="556" duration="560"/>
  </animation>
 </tile>
 <tile id="368">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="373">
  <animation>
   <frame tileid="373" duration="560"/>
   <frame tileid="557" duration="560"/>
  </animation>
 </tile>
 <tile id="374">
  <animation>
   <frame tileid="374" duration="560"/>
   <frame tileid="558" duration="560"/>
  </animation>
 </tile>
 <tile id="375">
  <animation>
   <frame tileid="375" duration="560"/>
   <frame tileid="559" duration="560"/>
  </animation>
 </tile>
 <tile id="376">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="collision" value="none"/>
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="398">
  <animation>
   <frame tileid="398" duration="620"/>
   <frame tileid="560" duration="620"/>
  </animation>
 </tile>
 <tile id="399">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="421">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="422">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="423">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="424">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="425">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="426">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="427">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="428">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="429">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="430">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="431">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="432">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="433">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="434">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="435">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="436">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="437">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="438">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="439">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="440">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="441">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="442">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="443">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="444">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="445">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="446">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="447">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="448">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="449">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="450">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="451">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="452">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="453">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="454">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="455">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="456">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="457">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="458">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="459">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="460">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="461">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="462">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="463">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="464">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="465">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="466">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="467">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="468">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="469">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="470">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="471">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="472">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="473">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="474">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="475">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="476">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="477">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="478">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="479">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="480">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="481">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="482">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="483">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="484">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="485">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="486">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="487">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="488">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="489">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="490">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="491">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="492">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="493">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="494">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="495">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="496">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="497">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="498">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="499">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="500">
  <properties>
   <property name="collision" value="water"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="501">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="513">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="514">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="515">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="516">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="behaviour" value="water"/>
   <property name="collision" value="water"/>
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="527">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="529">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="530">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="532">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="534">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="535">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="536">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="537">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="538">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="539">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="540">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="542">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="549">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="552">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="553">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="554">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="555">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="583">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="584">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="586">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="587">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="588">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="589">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="590">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="591">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="16"/>
  </objectgroup>
 </tile>
 <tile id="610">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="collision" value="solid"/>
   <property name="name" value="chest"/>
   <property name="opened" value="chest_open"/>
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="collision" value="solid"/>
   <property name="name" value="chest_open"/>
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="breaks_by" value="sword, bomb"/>
   <property name="collision" value="solid"/>
   <property name="drops" value="rubble, heart 1/4"/>
   <property name="name" value="pot"/>
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="name" value="stairs_down"/>
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="name" value="pit"/>
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="collision" value="solid"/>
   <property name="name" value="hatch"/>
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="name" value="sprout"/>
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="behaviour" value="ladder"/>
   <property name="collision" value="none"/>
   <property name="name" value="vine_top"/>
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="behaviour" value="ladder"/>
   <property name="collision" value="none"/>
   <property name="name" value="vine"/>
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="behaviour" value="ladder"/>
   <property name="collision" value="none"/>
   <property name="name" value="vine_foot"/>
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="collision" value="solid"/>
   <property name="name" value="culvert_left"/>
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="collision" value="solid"/>
   <property name="name" value="culvert_right"/>
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="collision" value="solid"/>
   <property name="name" value="culvert_wet_left"/>
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="collision" value="solid"/>
   <property name="name" value="culvert_wet_right"/>
  </properties>
 </tile>
 <tile id="641">
  <animation>
   <frame tileid="641" duration="400"/>
   <frame tileid="679" duration="400"/>
  </animation>
 </tile>
 <tile id="642">
  <animation>
   <frame tileid="642" duration="400"/>
   <frame tileid="680" duration="400"/>
  </animation>
 </tile>
 <tile id="643">
  <animation>
   <frame tileid="643" duration="400"/>
   <frame tileid="691" duration="400"/>
  </animation>
 </tile>
 <tile id="647">
  <properties>
   <property name="behaviour" value="ledge_down"/>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="648">
  <properties>
   <property name="behaviour" value="ledge_down"/>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="649">
  <properties>
   <property name="behaviour" value="ledge_down"/>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="behaviour" value="ledge_up"/>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="651">
  <properties>
   <property name="behaviour" value="ledge_up"/>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="660">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="661">
  <animation>
   <frame tileid="661" duration="400"/>
   <frame tileid="692" duration="400"/>
  </animation>
 </tile>
 <tile id="662">
  <animation>
   <frame tileid="662" duration="400"/>
   <frame tileid="693" duration="400"/>
  </animation>
 </tile>
 <tile id="663">
  <animation>
   <frame tileid="663" duration="400"/>
   <frame tileid="694" duration="400"/>
  </animation>
 </tile>
 <tile id="678">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="681">
  <animation>
   <frame tileid="681" duration="400"/>
   <frame tileid="700" duration="400"/>
  </animation>
 </tile>
 <tile id="682">
  <animation>
   <frame tileid="682" duration="400"/>
   <frame tileid="701" duration="400"/>
  </animation>
 </tile>
 <tile id="683">
  <animation>
   <frame tileid="683" duration="400"/>
   <frame tileid="702" duration="400"/>
  </animation>
 </tile>
 <tile id="687">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="688">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="709">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="712">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="713">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="714">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="715">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="716">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="717">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="719">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="738">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="755">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="756">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="757">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="758">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="759">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="775">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="776">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="778">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="779">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="795">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="796">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="797">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="798">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="799">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="815">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="817">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="818">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="819">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="821">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="823">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="825">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="825" duration="160"/>
   <frame tileid="703" duration="160"/>
   <frame tileid="709" duration="160"/>
   <frame tileid="710" duration="160"/>
  </animation>
 </tile>
 <tile id="826">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="826" duration="160"/>
   <frame tileid="711" duration="160"/>
   <frame tileid="712" duration="160"/>
   <frame tileid="713" duration="160"/>
  </animation>
 </tile>
 <tile id="828">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="829">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="830">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="833">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="834">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="835">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="836">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="837">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="838">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="839">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="840">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="841">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="842">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="843">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="844">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="844" duration="160"/>
   <frame tileid="844" duration="160"/>
   <frame tileid="844" duration="160"/>
   <frame tileid="714" duration="160"/>
  </animation>
 </tile>
 <tile id="845">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="845" duration="160"/>
   <frame tileid="831" duration="160"/>
   <frame tileid="832" duration="160"/>
   <frame tileid="833" duration="160"/>
  </animation>
 </tile>
 <tile id="846">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="846" duration="160"/>
   <frame tileid="834" duration="160"/>
   <frame tileid="851" duration="160"/>
   <frame tileid="852" duration="160"/>
  </animation>
 </tile>
 <tile id="847">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="847" duration="160"/>
   <frame tileid="847" duration="160"/>
   <frame tileid="847" duration="160"/>
   <frame tileid="853" duration="160"/>
  </animation>
 </tile>
 <tile id="848">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="849">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="850">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="851">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="852">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="853">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="854">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="855">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="856">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="857">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="858">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="859">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="860">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="861">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="863">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="865" duration="160"/>
   <frame tileid="865" duration="160"/>
   <frame tileid="854" duration="160"/>
   <frame tileid="871" duration="160"/>
  </animation>
 </tile>
 <tile id="866">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="866" duration="160"/>
   <frame tileid="866" duration="160"/>
   <frame tileid="872" duration="160"/>
   <frame tileid="873" duration="160"/>
  </animation>
 </tile>
 <tile id="867">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="868">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="869">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="870">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="871">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="875">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="876">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="878">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="879">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="881">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="882">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="883">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="Grass" color="#68a653" tile="-1" probability="1"/>
   <wangcolor name="Path" color="#c4975f" tile="-1" probability="1"/>
   <wangcolor name="Sand" color="#e0c085" tile="-1" probability="1"/>
   <wangcolor name="Shade" color="#48884c" tile="-1" probability="1"/>
   <wangcolor name="Water" color="#4a9cc2" tile="-1" probability="1"/>
   <wangcolor name="Deep water" color="#3676a8" tile="-1" probability="1"/>
   <wangcolor name="Cobbles" color="#8c90a6" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="3" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="4" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="5" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="7" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="8" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="9" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="10" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="11" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="12" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="13" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="14" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="15" wangid="0,1,0,4,0,1,0,1"/>
   <wangtile tileid="16" wangid="0,1,0,4,0,4,0,1"/>
   <wangtile tileid="17" wangid="0,1,0,1,0,4,0,1"/>
   <wangtile tileid="18" wangid="0,4,0,1,0,4,0,4"/>
   <wangtile tileid="19" wangid="0,4,0,4,0,1,0,4"/>
   <wangtile tileid="20" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="21" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="22" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="23" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="24" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="25" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="26" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="28" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="29" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="30" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="31" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="32" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="33" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="34" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="35" wangid="0,4,0,4,0,1,0,1"/>
   <wangtile tileid="36" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,4,0,4"/>
   <wangtile tileid="38" wangid="0,1,0,4,0,4,0,4"/>
   <wangtile tileid="39" wangid="0,4,0,4,0,4,0,1"/>
   <wangtile tileid="40" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="41" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="43" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="44" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="45" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="48" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="49" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="50" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="51" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="52" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="53" wangid="0,2,0,3,0,2,0,3"/>
   <wangtile tileid="54" wangid="0,3,0,2,0,3,0,2"/>
   <wangtile tileid="55" wangid="0,4,0,1,0,1,0,1"/>
   <wangtile tileid="56" wangid="0,4,0,1,0,1,0,4"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,4"/>
   <wangtile tileid="58" wangid="0,1,0,4,0,1,0,4"/>
   <wangtile tileid="59" wangid="0,4,0,1,0,4,0,1"/>
   <wangtile tileid="60" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="61" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="62" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="65" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="66" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="67" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="68" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="70" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="71" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="72" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="73" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="75" wangid="0,1,0,4,0,4,0,1"/>
   <wangtile tileid="76" wangid="0,4,0,1,0,1,0,4"/>
   <wangtile tileid="77" wangid="0,4,0,4,0,1,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,4,0,4"/>
   <wangtile tileid="80" wangid="0,1,0,5,0,1,0,1"/>
   <wangtile tileid="81" wangid="0,1,0,5,0,5,0,1"/>
   <wangtile tileid="82" wangid="0,1,0,1,0,5,0,1"/>
   <wangtile tileid="83" wangid="0,5,0,1,0,5,0,5"/>
   <wangtile tileid="84" wangid="0,5,0,5,0,1,0,5"/>
   <wangtile tileid="85" wangid="0,3,0,5,0,3,0,3"/>
   <wangtile tileid="86" wangid="0,3,0,5,0,5,0,3"/>
   <wangtile tileid="87" wangid="0,3,0,3,0,5,0,3"/>
   <wangtile tileid="88" wangid="0,5,0,3,0,5,0,5"/>
   <wangtile tileid="89" wangid="0,5,0,5,0,3,0,5"/>
   <wangtile tileid="90" wangid="0,5,0,6,0,5,0,5"/>
   <wangtile tileid="91" wangid="0,5,0,6,0,6,0,5"/>
   <wangtile tileid="92" wangid="0,5,0,5,0,6,0,5"/>
   <wangtile tileid="93" wangid="0,6,0,5,0,6,0,6"/>
   <wangtile tileid="94" wangid="0,6,0,6,0,5,0,6"/>
   <wangtile tileid="95" wangid="0,1,0,7,0,1,0,1"/>
   <wangtile tileid="96" wangid="0,1,0,7,0,7,0,1"/>
   <wangtile tileid="97" wangid="0,1,0,1,0,7,0,1"/>
   <wangtile tileid="98" wangid="0,7,0,1,0,7,0,7"/>
   <wangtile tileid="99" wangid="0,7,0,7,0,1,0,7"/>
   <wangtile tileid="100" wangid="0,5,0,5,0,1,0,1"/>
   <wangtile tileid="101" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="102" wangid="0,1,0,1,0,5,0,5"/>
   <wangtile tileid="103" wangid="0,1,0,5,0,5,0,5"/>
   <wangtile tileid="104" wangid="0,5,0,5,0,5,0,1"/>
   <wangtile tileid="105" wangid="0,5,0,5,0,3,0,3"/>
   <wangtile tileid="107" wangid="0,3,0,3,0,5,0,5"/>
   <wangtile tileid="108" wangid="0,3,0,5,0,5,0,5"/>
   <wangtile tileid="109" wangid="0,5,0,5,0,5,0,3"/>
   <wangtile tileid="110" wangid="0,6,0,6,0,5,0,5"/>
   <wangtile tileid="111" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="112" wangid="0,5,0,5,0,6,0,6"/>
   <wangtile tileid="113" wangid="0,5,0,6,0,6,0,6"/>
   <wangtile tileid="114" wangid="0,6,0,6,0,6,0,5"/>
   <wangtile tileid="115" wangid="0,7,0,7,0,1,0,1"/>
   <wangtile tileid="116" wangid="0,7,0,7,0,7,0,7"/>
   <wangtile tileid="117" wangid="0,1,0,1,0,7,0,7"/>
   <wangtile tileid="118" wangid="0,1,0,7,0,7,0,7"/>
   <wangtile tileid="119" wangid="0,7,0,7,0,7,0,1"/>
   <wangtile tileid="120" wangid="0,5,0,1,0,1,0,1"/>
   <wangtile tileid="121" wangid="0,5,0,1,0,1,0,5"/>
   <wangtile tileid="122" wangid="0,1,0,1,0,1,0,5"/>
   <wangtile tileid="123" wangid="0,1,0,5,0,1,0,5"/>
   <wangtile tileid="124" wangid="0,5,0,1,0,5,0,1"/>
   <wangtile tileid="125" wangid="0,5,0,3,0,3,0,3"/>
   <wangtile tileid="126" wangid="0,5,0,3,0,3,0,5"/>
   <wangtile tileid="127" wangid="0,3,0,3,0,3,0,5"/>
   <wangtile tileid="128" wangid="0,3,0,5,0,3,0,5"/>
   <wangtile tileid="129" wangid="0,5,0,3,0,5,0,3"/>
   <wangtile tileid="130" wangid="0,6,0,5,0,5,0,5"/>
   <wangtile tileid="131" wangid="0,6,0,5,0,5,0,6"/>
   <wangtile tileid="132" wangid="0,5,0,5,0,5,0,6"/>
   <wangtile tileid="133" wangid="0,5,0,6,0,5,0,6"/>
   <wangtile tileid="134" wangid="0,6,0,5,0,6,0,5"/>
   <wangtile tileid="135" wangid="0,7,0,1,0,1,0,1"/>
   <wangtile tileid="136" wangid="0,7,0,1,0,1,0,7"/>
   <wangtile tileid="137" wangid="0,1,0,1,0,1,0,7"/>
   <wangtile tileid="138" wangid="0,1,0,7,0,1,0,7"/>
   <wangtile tileid="139" wangid="0,7,0,1,0,7,0,1"/>
   <wangtile tileid="140" wangid="0,1,0,5,0,5,0,1"/>
   <wangtile tileid="141" wangid="0,5,0,1,0,1,0,5"/>
   <wangtile tileid="142" wangid="0,5,0,5,0,1,0,1"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,5,0,5"/>
   <wangtile tileid="145" wangid="0,3,0,5,0,5,0,3"/>
   <wangtile tileid="146" wangid="0,5,0,3,0,3,0,5"/>
   <wangtile tileid="147" wangid="0,5,0,5,0,3,0,3"/>
   <wangtile tileid="148" wangid="0,3,0,3,0,5,0,5"/>
   <wangtile tileid="150" wangid="0,5,0,6,0,6,0,5"/>
   <wangtile tileid="151" wangid="0,6,0,5,0,5,0,6"/>
   <wangtile tileid="152" wangid="0,6,0,6,0,5,0,5"/>
   <wangtile tileid="153" wangid="0,5,0,5,0,6,0,6"/>
   <wangtile tileid="155" wangid="0,1,0,7,0,7,0,1"/>
   <wangtile tileid="156" wangid="0,7,0,1,0,1,0,7"/>
   <wangtile tileid="157" wangid="0,7,0,7,0,1,0,1"/>
   <wangtile tileid="158" wangid="0,1,0,1,0,7,0,7"/>
   <wangtile tileid="160" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="161" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="162" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="163" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="164" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="165" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="166" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="167" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="168" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="169" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="170" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="171" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="172" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="173" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="174" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="175" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="176" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="177" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="178" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="179" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="180" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="181" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="182" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="200" wangid="0,1,0,3,0,2,0,1"/>
   <wangtile tileid="201" wangid="0,1,0,2,0,3,0,1"/>
   <wangtile tileid="202" wangid="0,2,0,3,0,1,0,1"/>
   <wangtile tileid="203" wangid="0,2,0,3,0,2,0,1"/>
   <wangtile tileid="204" wangid="0,2,0,1,0,3,0,1"/>
   <wangtile tileid="205" wangid="0,2,0,2,0,3,0,1"/>
   <wangtile tileid="206" wangid="0,2,0,3,0,3,0,1"/>
   <wangtile tileid="207" wangid="0,3,0,2,0,1,0,1"/>
   <wangtile tileid="208" wangid="0,3,0,1,0,2,0,1"/>
   <wangtile tileid="209" wangid="0,3,0,2,0,2,0,1"/>
   <wangtile tileid="210" wangid="0,3,0,3,0,2,0,1"/>
   <wangtile tileid="211" wangid="0,3,0,2,0,3,0,1"/>
   <wangtile tileid="212" wangid="0,1,0,3,0,1,0,2"/>
   <wangtile tileid="213" wangid="0,1,0,3,0,2,0,2"/>
   <wangtile tileid="214" wangid="0,1,0,1,0,3,0,2"/>
   <wangtile tileid="215" wangid="0,1,0,2,0,3,0,2"/>
   <wangtile tileid="216" wangid="0,1,0,3,0,3,0,2"/>
   <wangtile tileid="217" wangid="0,2,0,3,0,1,0,2"/>
   <wangtile tileid="218" wangid="0,2,0,1,0,3,0,2"/>
   <wangtile tileid="219" wangid="0,3,0,1,0,1,0,2"/>
   <wangtile tileid="220" wangid="0,3,0,2,0,1,0,2"/>
   <wangtile tileid="221" wangid="0,3,0,3,0,1,0,2"/>
   <wangtile tileid="222" wangid="0,3,0,1,0,2,0,2"/>
   <wangtile tileid="223" wangid="0,3,0,1,0,3,0,2"/>
   <wangtile tileid="224" wangid="0,1,0,2,0,1,0,3"/>
   <wangtile tileid="225" wangid="0,1,0,1,0,2,0,3"/>
   <wangtile tileid="226" wangid="0,1,0,2,0,2,0,3"/>
   <wangtile tileid="227" wangid="0,1,0,3,0,2,0,3"/>
   <wangtile tileid="228" wangid="0,1,0,2,0,3,0,3"/>
   <wangtile tileid="229" wangid="0,2,0,1,0,1,0,3"/>
   <wangtile tileid="230" wangid="0,2,0,2,0,1,0,3"/>
   <wangtile tileid="231" wangid="0,2,0,3,0,1,0,3"/>
   <wangtile tileid="232" wangid="0,2,0,1,0,2,0,3"/>
   <wangtile tileid="233" wangid="0,2,0,1,0,3,0,3"/>
   <wangtile tileid="234" wangid="0,3,0,2,0,1,0,3"/>
   <wangtile tileid="235" wangid="0,3,0,1,0,2,0,3"/>
  </wangset>
  <wangset name="Paving" type="corner" tile="-1">
   <wangcolor name="Paving" color="#c0c5cc" tile="-1" probability="1"/>
   <wangtile tileid="652" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="653" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="654" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="655" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="656" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="657" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="658" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="659" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="667" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="668" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="669" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="670" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="671" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="672" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="673" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="674" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="675" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="676" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="677" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
