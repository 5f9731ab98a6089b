<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lampworks" tilewidth="16" tileheight="16" tilecount="660" columns="20">
 <image source="lampworks.png" width="320" height="528"/>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="400"/>
   <frame tileid="461" duration="400"/>
  </animation>
 </tile>
 <tile id="23">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="145">
  <animation>
   <frame tileid="145" duration="260"/>
   <frame tileid="471" duration="260"/>
   <frame tileid="472" duration="260"/>
   <frame tileid="477" duration="260"/>
  </animation>
 </tile>
 <tile id="146">
  <animation>
   <frame tileid="146" duration="260"/>
   <frame tileid="478" duration="260"/>
   <frame tileid="479" duration="260"/>
   <frame tileid="480" duration="260"/>
  </animation>
 </tile>
 <tile id="147">
  <properties>
   <property name="behaviour" value="lava"/>
   <property name="collision" value="pit"/>
  </properties>
  <animation>
   <frame tileid="147" duration="280"/>
   <frame tileid="501" duration="280"/>
   <frame tileid="516" duration="280"/>
   <frame tileid="517" duration="280"/>
  </animation>
 </tile>
 <tile id="148">
  <properties>
   <property name="behaviour" value="lava"/>
   <property name="collision" value="pit"/>
  </properties>
  <animation>
   <frame tileid="148" duration="280"/>
   <frame tileid="518" duration="280"/>
   <frame tileid="519" duration="280"/>
   <frame tileid="520" duration="280"/>
  </animation>
 </tile>
 <tile id="165">
  <animation>
   <frame tileid="165" duration="260"/>
   <frame tileid="481" duration="260"/>
   <frame tileid="492" duration="260"/>
   <frame tileid="497" duration="260"/>
  </animation>
 </tile>
 <tile id="166">
  <animation>
   <frame tileid="166" duration="260"/>
   <frame tileid="498" duration="260"/>
   <frame tileid="499" duration="260"/>
   <frame tileid="500" duration="260"/>
  </animation>
 </tile>
 <tile id="167">
  <properties>
   <property name="behaviour" value="lava"/>
   <property name="collision" value="pit"/>
  </properties>
  <animation>
   <frame tileid="167" duration="280"/>
   <frame tileid="521" duration="280"/>
   <frame tileid="522" duration="280"/>
   <frame tileid="523" duration="280"/>
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="behaviour" value="lava"/>
   <property name="collision" value="pit"/>
  </properties>
  <animation>
   <frame tileid="168" duration="280"/>
   <frame tileid="524" duration="280"/>
   <frame tileid="525" duration="280"/>
   <frame tileid="536" duration="280"/>
  </animation>
 </tile>
 <tile id="200">
  <properties>
   <property name="behaviour" value="shallows"/>
  </properties>
  <animation>
   <frame tileid="200" duration="300"/>
   <frame tileid="537" duration="300"/>
   <frame tileid="538" duration="300"/>
   <frame tileid="539" duration="300"/>
  </animation>
 </tile>
 <tile id="201">
  <properties>
   <property name="behaviour" value="shallows"/>
  </properties>
  <animation>
   <frame tileid="201" duration="300"/>
   <frame tileid="540" duration="300"/>
   <frame tileid="541" duration="300"/>
   <frame tileid="542" duration="300"/>
  </animation>
 </tile>
 <tile id="220">
  <properties>
   <property name="behaviour" value="shallows"/>
  </properties>
  <animation>
   <frame tileid="220" duration="300"/>
   <frame tileid="543" duration="300"/>
   <frame tileid="544" duration="300"/>
   <frame tileid="545" duration="300"/>
  </animation>
 </tile>
 <tile id="221">
  <properties>
   <property name="behaviour" value="shallows"/>
  </properties>
  <animation>
   <frame tileid="221" duration="300"/>
   <frame tileid="556" duration="300"/>
   <frame tileid="557" duration="300"/>
   <frame tileid="558" duration="300"/>
  </animation>
 </tile>
 <tile id="251">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="behaviour" value="ice"/>
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="behaviour" value="conveyor_right"/>
  </properties>
  <animation>
   <frame tileid="301" duration="50"/>
   <frame tileid="559" duration="50"/>
   <frame tileid="560" duration="50"/>
   <frame tileid="561" duration="50"/>
   <frame tileid="562" duration="50"/>
   <frame tileid="563" duration="50"/>
   <frame tileid="564" duration="50"/>
   <frame tileid="565" duration="50"/>
  </animation>
 </tile>
 <tile id="302">
  <properties>
   <property name="behaviour" value="conveyor_up"/>
  </properties>
  <animation>
   <frame tileid="302" duration="50"/>
   <frame tileid="576" duration="50"/>
   <frame tileid="577" duration="50"/>
   <frame tileid="578" duration="50"/>
   <frame tileid="579" duration="50"/>
   <frame tileid="580" duration="50"/>
   <frame tileid="581" duration="50"/>
   <frame tileid="582" duration="50"/>
  </animation>
 </tile>
 <tile id="303">
  <properties>
   <property name="behaviour" value="conveyor_left"/>
  </properties>
  <animation>
   <frame tileid="303" duration="50"/>
   <frame tileid="583" duration="50"/>
   <frame tileid="584" duration="50"/>
   <frame tileid="585" duration="50"/>
   <frame tileid="592" duration="50"/>
   <frame tileid="593" duration="50"/>
   <frame tileid="594" duration="50"/>
   <frame tileid="595" duration="50"/>
  </animation>
 </tile>
 <tile id="304">
  <properties>
   <property name="behaviour" value="conveyor_down"/>
  </properties>
  <animation>
   <frame tileid="304" duration="50"/>
   <frame tileid="596" duration="50"/>
   <frame tileid="597" duration="50"/>
   <frame tileid="598" duration="50"/>
   <frame tileid="599" duration="50"/>
   <frame tileid="600" duration="50"/>
   <frame tileid="601" duration="50"/>
   <frame tileid="602" duration="50"/>
  </animation>
 </tile>
 <tile id="305">
  <properties>
   <property name="behaviour" value="spikes"/>
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="collision" value="pit"/>
   <property name="name" value="hole"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="becomes" value="hole"/>
   <property name="behaviour" value="crumbling"/>
   <property name="breaks_by" value="weight"/>
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="name" value="red_lowered"/>
   <property name="toggled" value="red_raised"/>
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="collision" value="solid"/>
   <property name="name" value="red_raised"/>
   <property name="toggled" value="red_lowered"/>
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="collision" value="solid"/>
   <property name="name" value="blue_raised"/>
   <property name="toggled" value="blue_lowered"/>
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="name" value="blue_lowered"/>
   <property name="toggled" value="blue_raised"/>
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="behaviour" value="ledge_down"/>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="behaviour" value="steps"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="behaviour" value="steps"/>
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
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="collision" value="low"/>
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="361">
  <animation>
   <frame tileid="361" duration="200"/>
   <frame tileid="603" duration="200"/>
   <frame tileid="604" duration="200"/>
   <frame tileid="605" duration="200"/>
  </animation>
 </tile>
 <tile id="362">
  <animation>
   <frame tileid="362" duration="200"/>
   <frame tileid="606" duration="200"/>
   <frame tileid="607" duration="200"/>
   <frame tileid="608" duration="200"/>
  </animation>
 </tile>
 <tile id="364">
  <animation>
   <frame tileid="364" duration="240"/>
   <frame tileid="615" duration="240"/>
   <frame tileid="616" duration="240"/>
   <frame tileid="615" duration="240"/>
  </animation>
 </tile>
 <tile id="366">
  <animation>
   <frame tileid="366" duration="300"/>
   <frame tileid="617" duration="300"/>
  </animation>
 </tile>
 <tile id="370">
  <animation>
   <frame tileid="370" duration="140"/>
   <frame tileid="618" duration="140"/>
   <frame tileid="618" duration="140"/>
   <frame tileid="619" duration="140"/>
  </animation>
 </tile>
 <tile id="371">
  <animation>
   <frame tileid="371" duration="140"/>
   <frame tileid="620" duration="140"/>
   <frame tileid="621" duration="140"/>
   <frame tileid="622" duration="140"/>
  </animation>
 </tile>
 <tile id="372">
  <animation>
   <frame tileid="372" duration="140"/>
   <frame tileid="372" duration="140"/>
   <frame tileid="623" duration="140"/>
   <frame tileid="623" duration="140"/>
  </animation>
 </tile>
 <tile id="374">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="381">
  <animation>
   <frame tileid="381" duration="200"/>
   <frame tileid="609" duration="200"/>
   <frame tileid="610" duration="200"/>
   <frame tileid="611" duration="200"/>
  </animation>
 </tile>
 <tile id="382">
  <animation>
   <frame tileid="382" duration="200"/>
   <frame tileid="612" duration="200"/>
   <frame tileid="613" duration="200"/>
   <frame tileid="614" duration="200"/>
  </animation>
 </tile>
 <tile id="390">
  <animation>
   <frame tileid="390" duration="140"/>
   <frame tileid="624" duration="140"/>
   <frame tileid="625" duration="140"/>
   <frame tileid="626" duration="140"/>
  </animation>
 </tile>
 <tile id="391">
  <animation>
   <frame tileid="391" duration="140"/>
   <frame tileid="627" duration="140"/>
   <frame tileid="628" duration="140"/>
   <frame tileid="629" duration="140"/>
  </animation>
 </tile>
 <tile id="392">
  <animation>
   <frame tileid="392" duration="140"/>
   <frame tileid="630" duration="140"/>
   <frame tileid="631" duration="140"/>
   <frame tileid="632" duration="140"/>
  </animation>
 </tile>
 <tile id="394">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="430" duration="160"/>
   <frame tileid="633" duration="160"/>
   <frame tileid="634" duration="160"/>
   <frame tileid="633" duration="160"/>
  </animation>
 </tile>
 <tile id="431">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="overhead" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="446">
  <animation>
   <frame tileid="446" duration="110"/>
   <frame tileid="642" duration="110"/>
   <frame tileid="643" duration="110"/>
   <frame tileid="644" duration="110"/>
  </animation>
 </tile>
 <tile id="447">
  <animation>
   <frame tileid="447" duration="110"/>
   <frame tileid="645" duration="110"/>
   <frame tileid="646" duration="110"/>
   <frame tileid="647" duration="110"/>
  </animation>
 </tile>
 <tile id="448">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
  <animation>
   <frame tileid="449" duration="160"/>
   <frame tileid="635" duration="160"/>
   <frame tileid="636" duration="160"/>
   <frame tileid="637" duration="160"/>
  </animation>
 </tile>
 <tile id="450">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="463">
  <animation>
   <frame tileid="463" duration="300"/>
   <frame tileid="638" duration="300"/>
  </animation>
 </tile>
 <tile id="464">
  <animation>
   <frame tileid="464" duration="300"/>
   <frame tileid="639" duration="300"/>
  </animation>
 </tile>
 <tile id="466">
  <animation>
   <frame tileid="466" duration="110"/>
   <frame tileid="648" duration="110"/>
   <frame tileid="649" duration="110"/>
   <frame tileid="650" duration="110"/>
  </animation>
 </tile>
 <tile id="467">
  <animation>
   <frame tileid="467" duration="110"/>
   <frame tileid="651" duration="110"/>
   <frame tileid="652" duration="110"/>
   <frame tileid="653" duration="110"/>
  </animation>
 </tile>
 <tile id="468">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="483">
  <animation>
   <frame tileid="483" duration="300"/>
   <frame tileid="640" duration="300"/>
  </animation>
 </tile>
 <tile id="484">
  <animation>
   <frame tileid="484" duration="300"/>
   <frame tileid="641" duration="300"/>
  </animation>
 </tile>
 <tile id="493">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="behaviour" value="lava"/>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="516">
  <properties>
   <property name="behaviour" value="lava"/>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="behaviour" value="lava"/>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="behaviour" value="lava"/>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="behaviour" value="lava"/>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="behaviour" value="lava"/>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="behaviour" value="lava"/>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="522">
  <properties>
   <property name="behaviour" value="lava"/>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="523">
  <properties>
   <property name="behaviour" value="lava"/>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="behaviour" value="lava"/>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="525">
  <properties>
   <property name="behaviour" value="lava"/>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="536">
  <properties>
   <property name="behaviour" value="lava"/>
   <property name="collision" value="pit"/>
  </properties>
 </tile>
 <tile id="537">
  <properties>
   <property name="behaviour" value="shallows"/>
  </properties>
 </tile>
 <tile id="538">
  <properties>
   <property name="behaviour" value="shallows"/>
  </properties>
 </tile>
 <tile id="539">
  <properties>
   <property name="behaviour" value="shallows"/>
  </properties>
 </tile>
 <tile id="540">
  <properties>
   <property name="behaviour" value="shallows"/>
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="behaviour" value="shallows"/>
  </properties>
 </tile>
 <tile id="542">
  <properties>
   <property name="behaviour" value="shallows"/>
  </properties>
 </tile>
 <tile id="543">
  <properties>
   <property name="behaviour" value="shallows"/>
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="behaviour" value="shallows"/>
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="behaviour" value="shallows"/>
  </properties>
 </tile>
 <tile id="556">
  <properties>
   <property name="behaviour" value="shallows"/>
  </properties>
 </tile>
 <tile id="557">
  <properties>
   <property name="behaviour" value="shallows"/>
  </properties>
 </tile>
 <tile id="558">
  <properties>
   <property name="behaviour" value="shallows"/>
  </properties>
 </tile>
 <tile id="559">
  <properties>
   <property name="behaviour" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="560">
  <properties>
   <property name="behaviour" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="behaviour" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="behaviour" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="behaviour" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="behaviour" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="565">
  <properties>
   <property name="behaviour" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="behaviour" value="conveyor_up"/>
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="behaviour" value="conveyor_up"/>
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="behaviour" value="conveyor_up"/>
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="behaviour" value="conveyor_up"/>
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="behaviour" value="conveyor_up"/>
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="behaviour" value="conveyor_up"/>
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="behaviour" value="conveyor_up"/>
  </properties>
 </tile>
 <tile id="583">
  <properties>
   <property name="behaviour" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="584">
  <properties>
   <property name="behaviour" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="behaviour" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="behaviour" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="behaviour" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="behaviour" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="behaviour" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="behaviour" value="conveyor_down"/>
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="behaviour" value="conveyor_down"/>
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="behaviour" value="conveyor_down"/>
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="behaviour" value="conveyor_down"/>
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="behaviour" value="conveyor_down"/>
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="behaviour" value="conveyor_down"/>
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="behaviour" value="conveyor_down"/>
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="636">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <tile id="637">
  <properties>
   <property name="collision" value="solid"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Wall tops" type="mixed" tile="-1">
   <wangcolor name="Wall tops" color="#c4975f" tile="-1" probability="1"/>
   <wangtile tileid="23" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="25" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="26" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="27" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="28" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="29" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="30" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="31" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="32" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="34" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="35" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="36" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="38" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="39" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="40" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="42" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="43" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="44" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="45" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="46" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="47" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="48" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="49" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="50" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="51" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="52" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="53" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="54" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="55" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="56" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="57" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="58" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="59" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="60" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="61" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="62" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="63" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="64" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="65" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="66" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="67" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="68" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
  <wangset name="Pit" type="mixed" tile="-1">
   <wangcolor name="Pit" color="#302c47" tile="-1" probability="1"/>
   <wangtile tileid="86" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="87" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="88" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="89" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="102" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="103" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="104" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="105" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="106" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="107" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="108" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="109" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="110" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="111" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="112" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="113" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="114" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="115" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="116" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="117" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="118" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="119" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="120" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="121" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="122" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="123" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="124" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="125" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="126" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="127" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="128" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="129" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="130" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="131" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="132" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="133" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="134" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="135" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="136" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="137" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="138" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="139" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="140" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="141" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="142" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="143" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
  <wangset name="Lava bank" type="mixed" tile="-1">
   <wangcolor name="Lava bank" color="#e0722f" tile="-1" probability="1"/>
   <wangtile tileid="149" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="150" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="151" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="152" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="153" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="154" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="155" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="156" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="157" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="158" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="159" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="160" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="161" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="162" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="163" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="164" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="169" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="170" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="171" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="172" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="173" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="174" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="175" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="176" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="177" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="178" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="179" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="180" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="181" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="182" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="183" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="184" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="185" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="186" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="187" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="188" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="189" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="190" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="191" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="192" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="193" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="194" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="195" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="196" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="197" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="198" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
  <wangset name="Shallows bank" type="mixed" tile="-1">
   <wangcolor name="Shallows bank" color="#4a9cc2" tile="-1" probability="1"/>
   <wangtile tileid="202" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="203" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="204" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="205" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="206" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="207" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="208" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="209" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="210" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="211" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="212" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="213" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="214" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="215" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="216" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="217" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="218" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="219" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="222" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="223" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="224" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="225" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="226" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="227" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="228" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="229" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="230" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="231" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="232" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="233" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="234" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="235" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="236" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="237" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="238" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="239" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="240" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="241" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="242" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="243" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="244" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="245" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="246" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="247" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="248" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="249" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
  <wangset name="Oil" type="mixed" tile="-1">
   <wangcolor name="Oil" color="#5a3072" tile="-1" probability="1"/>
   <wangtile tileid="251" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="252" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="253" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="254" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="255" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="256" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="257" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="258" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="259" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="260" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="261" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="262" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="263" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="264" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="265" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="266" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="267" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="268" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="269" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="270" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="271" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="272" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="273" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="274" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="275" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="276" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="277" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="278" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="279" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="280" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="281" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="282" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="283" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="284" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="285" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="286" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="287" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="288" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="289" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="290" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="291" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="292" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="293" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="294" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="295" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="296" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
