// Built by js/build.mjs from js/src (934ac481d286f69c872d9695a3f5af34f844dbc427ea94d3000185789a2ec498). Do not edit.
var je={int16:Int16Array,float32:Float32Array},vt=2**28;async function yt(e,t){let n=Uint8Array.from(atob(e),i=>i.charCodeAt(0)),o=new Blob([n]).stream().pipeThrough(new DecompressionStream("deflate")).getReader(),r=new Uint8Array(t),a=0;for(let i;!(i=await o.read()).done;a+=i.value.length)r.set(i.value,a);if(a!==t)throw new Error("an array is cut short");return r.buffer}async function wt({dtype:e,shape:t,data:n,unit:o}){let r=t.reduce((s,c)=>s*c,je[e].BYTES_PER_ELEMENT);if(!(r<=vt))throw new Error("an array is too large");let a=new je[e](await yt(n,r)),i=t.at(-1);return(...s)=>{let c=i*s.reduce((h,m,b)=>h*t[b]+m,0),d=a.subarray(c,c+i);if(!o)return Array.from(d);let u=0;return Array.from(d,h=>(u+=h)<0?NaN:u*o)}}async function Le(e){let t=Object.entries(e).map(async([n,o])=>[n,await wt(o)]);return Object.fromEntries(await Promise.all(t))}var fe=e=>Array.isArray(e)?`[${e.map(fe).join(", ")}]`:typeof e=="object"?`{${Object.entries(e).map(([t,n])=>`${fe(t)}: ${fe(n)}`).join(", ")}}`:JSON.stringify(e),kt=e=>e!=null&&(typeof e!="object"||Object.keys(e).length>0);function Fe(e,t){let n=e.settings.filter(o=>kt(t[o])).map(o=>`, ${o}=${fe(t[o])}`);return`import copsurvtree as cst

${t.origin}
cst.explore(model${n.join("")})`}var $e=Symbol("the names of an element's handlers");function Re(e,t,n){e[t]=n,(e[$e]??=new Set).add(t)}function De(e,t,n){for(let[o,r]of Object.entries(t??{}))o.startsWith("on")?Re(e,o,r):r!==!1&&r!=null&&e.setAttribute(o,r===!0?"":r);return e.append(...Me(n)),e}var Me=e=>e.flat(1/0).filter(t=>t!==!1&&t!=null&&t!==""),g=(e,t,...n)=>De(document.createElement(e),t,n),S=(e,t,...n)=>De(document.createElementNS("http://www.w3.org/2000/svg",e),t,n);function _e(e,t){let n=e.getRootNode().activeElement,o=n&&e.contains(n)&&n.dataset.key;t(),o&&e.querySelector(`[data-key="${CSS.escape(o)}"]`)?.focus({preventScroll:!0})}var A=(e,...t)=>_e(e,()=>e.replaceChildren(...Me(t)));function $t(e,t){if(e.nodeName!==t.nodeName||e.attributes?.length!==t.attributes?.length)return e.replaceWith(t);if(e.nodeType===Node.TEXT_NODE)return e.data!==t.data&&(e.data=t.data);let n=t.getAttributeNames();if(!n.every(o=>e.hasAttribute(o)))return e.replaceWith(t);for(let o of n)e.getAttribute(o)!==t.getAttribute(o)&&e.setAttribute(o,t.getAttribute(o));for(let o of new Set([...e[$e]??[],...t[$e]??[]]))Re(e,o,t[o]);Ie(e,[...t.childNodes])}function Ie(e,t){if(e.childNodes.length!==t.length)return e.replaceChildren(...t);[...e.childNodes].forEach((n,o)=>$t(n,t[o]))}var se=(e,...t)=>_e(e,()=>Ie(e,Me(t))),L=(e,t,n)=>g("button",{type:"button",onclick:t,"data-key":e,...n},e),Q=(e,t)=>g("label",{class:"field"},g("span",{title:e},e),t);function V(e,t,n,o){let r=e.map(([i,s])=>g("option",{selected:i===t},s));return g("select",{onchange:({target:i})=>n(e[i.selectedIndex][0]),...o},r)}function le(e,t,n){let o=g("tr",{},e.map(r=>g("th",{scope:"col"},r)));return g("div",{class:"wide"},g("table",n,g("thead",{},o),g("tbody",{},t)))}var ce=(e,t)=>g("tr",t,e.map(n=>g("td",{},n))),R=(...e)=>g("p",{class:"note"},e),Mt=new Intl.NumberFormat("en-US",{maximumSignificantDigits:3}),St=new Intl.NumberFormat("en-US",{maximumFractionDigits:0}),Et=new Intl.NumberFormat("en-US",{maximumSignificantDigits:8}),Tt=new Intl.NumberFormat("en-US",{notation:"compact",maximumSignificantDigits:3}),Se=e=>e.replace("-","\u2212"),C=e=>Number.isFinite(e)?Se((Math.abs(e)>=100?St:Mt).format(e)):"\u2013",F=e=>Se((Math.abs(e)>=1e5?Tt:Et).format(e)),H=e=>Number.isFinite(e)?Se(e.toFixed(2).replace("-0.00","0.00")):"\u2013",he=e=>e===1/0?"not reached":C(e),ge=(e,t,n=`${t}s`)=>`${C(e)} ${e===1?t:n}`,_=(e,t,n)=>Math.min(Math.max(e,t),n),ee=(e,t)=>e.reduce((n,o,r)=>Math.abs(o-t)<Math.abs(e[n]-t)?r:n,0),Pe=new OffscreenCanvas(1,1).getContext("2d");Pe.font="12px system-ui, sans-serif";var ze=new Map,B=e=>ze.get(e)??ze.set(e,Pe.measureText(e).width).get(e);function X(e,t){if(B(e)<=t)return e;let n=Array.from(e).slice(0,Math.ceil(t/4));for(;n.length&&B(`${n.join("")}\u2026`)>t;)n.pop();return`${n.join("").trimEnd()}\u2026`}function te(e,t,n){if(B(e)<=t)return[e];let o=[""];for(let a of e.split(/(?<=[\s_/])/))if(o.at(-1)&&B(o.at(-1)+a.trimEnd())>t&&o.push(""),o[o.length-1]+=a,o.length>n)break;let r=e.indexOf(" = ");return o.length>n&&n>1&&r>0?[...te(e.slice(0,r),t,n-1),X(e.slice(r+1),t)]:(o.splice(n-1,2,...o.length<n?[]:[o.slice(n-1).join("")]),o.map(a=>X(a.trimEnd(),t)))}var Be=2**20,At=[["tree","Survival tree"],["forest","Survival forest"],["reduction","Dimension reduction"]],Ee=[["auto","Estimate it if the data allow"],[0,"0: independence"],...[-.25,.25,.5,.75].map(e=>[e,`Assume ${C(e)}`])];async function Nt(e,t){for(let n=0;n===0||n<e.size;n+=Be){let o=await e.slice(n,n+Be).arrayBuffer();t.ask("upload",{name:e.name,start:n,size:e.size},[o])}}function He(e){let t=g("div"),n=g("details",{class:"form",open:!0},g("summary",{},"Data and model"),t),o;function r(i,s,c){let d=e.get()[s],u=m=>({target:b})=>{let l=e.get()[s].filter(p=>p!==m);e.set({[s]:b.checked?[...l,m]:l})},h=c.map(({value:m,remark:b})=>g("label",{class:"tick"},g("input",{type:"checkbox",checked:d.includes(m),onchange:u(m),"data-key":`${s} ${m}`}),m,b&&g("span",{class:"muted"},`(${b})`)));return g("fieldset",{},g("legend",{},i),h)}function a(){let i=e.get(),{table:s,time_column:c,status_column:d,event:u,dropout:h,covariates:m,estimator:b,assume:l,busy:p}=i,f=JSON.stringify([s,c,d,u,h,m,b,l,!p]);if(f===o)return;o=f;let k=(w,E,O)=>Q(w,V(O,i[E],N=>e.set({[E]:N}),{"data-key":E})),$=[[null,"Choose\u2026"],...s.columns.map(w=>[w,w])],M=s.codes.map(([w,E])=>({value:w,remark:`n = ${C(E)}`})),v=s.columns.filter(w=>w!==c&&w!==d),x=new Map(s.doubts),y=({target:w})=>w.files.length&&Nt(w.files[0],e);A(t,g("div",{class:"fields"},Q(s.columns.length?"Another file":"Data file",g("input",{type:"file",onchange:y})),R(s.caption)),s.columns.length>0&&[g("div",{class:"fields"},k("Time","time_column",$),k("Status","status_column",$)),M.length>0&&[r("Event","event",M),r("Dropout: censoring that may depend on the failure time (none ticked: all of it)","dropout",M.filter(({value:w})=>!u.includes(w)))],r("Covariates","covariates",v.map(w=>({value:w,remark:x.get(w)}))),g("div",{class:"fields"},k("Model","estimator",At),b!=="reduction"&&k("Kendall's tau","assume",Ee.some(([w])=>w===l)?Ee:[...Ee,[l,String(l)]]),L("Fit the model",()=>e.ask("fit"),{class:"primary",disabled:!!p}))])}return{element:n,update:a}}var P=([e,t],[n,o])=>r=>n+(r-e)/(t-e||1)*(o-n);function ne([e,t],n=5){let o=(t-e||1)/n,r=10**Math.floor(Math.log10(o)),a=r*[1,2,2.5,5,10].find(c=>c*r>=o),i=Math.ceil(e/a-1e-9),s=Math.floor(t/a+1e-9)-i+1;return Array.from({length:s},(c,d)=>+((i+d)*a).toPrecision(10))}function de(e,t){let n=i=>Math.round(10*i)/10,o=(i,s)=>`${n(e(i))},${n(t(s))}`;function r(i,s,c){let d=u=>Number.isFinite(s[u-1])?c?`H${n(e(i[u]))}L`:"L":"M";return s.map((u,h)=>Number.isFinite(u)?d(h)+o(i[h],u):"").join("")}let a=(i,s,c)=>S("path",{d:i,class:s,color:c});return{x:e,y:t,line:(i,s,c,d)=>a(r(i,s,!1),`line ${c}`,d),steps:(i,s,c,d)=>a(r(i,s,!0),`line ${c}`,d),band(i,s,c,d,u){let h=[...i.keys()].filter(b=>Number.isFinite(s[b]+c[b])),m=[...h.map(b=>o(i[b],c[b])),...h.reverse().map(b=>o(i[b],s[b]))];return m.length?a(`M${m.join("L")}Z`,`area ${d}`,u):null}}}var T=(e,t,n,o,r)=>S("text",{x:e,y:t,class:o,...r},n),pe=14,xe=(e,t,n,o)=>n.map((r,a)=>T(e,t+4+pe*(a-(n.length-1)/2),r,o)),z=(e,t,n,o,r,a)=>S("line",{x1:e,y1:t,x2:n,y2:o,class:r,color:a});function W({width:e,height:t,xRange:n,yRange:o=[0,1],xTicks:r,yTicks:a,xLabel:i,yLabel:s,...c}){let{left:d=58,right:u=24,below:h=0,description:m}=c,b=P(n,[d,e-u]),l=P(o,[t-38,10]),p=S("svg",{width:e,height:t+h,role:"img","aria-label":m??`${s} against ${i}`},(a??ne(o,4)).map(f=>[z(d,l(f),e-u,l(f),"grid"),T(d-7,l(f)+4,F(f),"muted end")]),z(d,t-38,e-u,t-38,"axis"),(r??ne(n,Math.max((e-d)/75,3))).map(f=>[z(b(f),t-38,b(f),t-34,"axis"),T(b(f),t-21,F(f),"muted middle")]),T(Math.min((d+e-u)/2,e-B(i)/2),t-4,i,"muted middle"),s&&T(0,0,s,"muted middle",{transform:`translate(12,${t/2-14}) rotate(-90)`}));return{root:p,...de(b,l),add:(...f)=>p.append(...f.flat(1/0).filter(Boolean))}}function ue(e,t,n){let o=t.filter(({y:r})=>Number.isFinite(r)).sort((r,a)=>r.y-a.y);return o.forEach((r,a)=>r.y=Math.max(r.y,(o[a-1]?.y??-1/0)+13)),o.reverse().forEach((r,a)=>r.y=Math.min(r.y,a?o[a-1].y-13:n)),o.map(({y:r,name:a,colour:i})=>T(e+6,r+4,a,"tinted strong",{color:i}))}function Te(e){let t=(o,r)=>S("path",{d:o.startsWith("area")?"M0,1H24V11H0Z":"M0,6H24",class:o,color:r}),n=([o,r,a])=>g("li",{},S("svg",{width:24,height:12},t(o,a)),r);return g("ul",{class:"legend"},e.filter(Boolean).map(n))}function oe(e,t,n,{bars:o=!1,span:r,height:a=0}={}){let i="var(--hue-0)",s=[0,...e.flatMap(({value:f,low:k,high:$})=>[f,k,$]).filter(Number.isFinite)],[c,d]=[Math.min(...s),Math.max(...s)],u=Math.min(Math.max(...e.map(({name:f})=>B(f)),20),t*.45),h=e.map(({name:f})=>te(f,u,2)),m=h.some(f=>f.length>1)?33:21,b=W({width:t,height:Math.max(48+m*e.length,a),xRange:r??[c-.04*(d-c),d+.04*(d-c)],yRange:[e.length-.5,-.5],yTicks:[],xLabel:n,description:n,left:u+14}),{x:l,y:p}=b;return b.add(r?e.map((f,k)=>z(l(r[0]),p(k),l(r[1]),p(k),"grid")):z(l(0),p(-.5),l(0),p(e.length-.5),"axis"),e.map(({name:f,value:k,low:$,high:M},v)=>[S("g",{},S("title",{},f),xe(u+4,p(v),h[v],"end")),o&&z(l(0),p(v),l(k),p(v),"bar",i),Number.isFinite($)&&z(l($),p(v),l(M),p(v),"line",i),!o&&S("circle",{cx:l(k),cy:p(v),r:3.5,class:"tinted",color:i})])),b.root}var Y=e=>`color-mix(in oklch increasing hue, var(--hue-0), var(--hue-1) ${Math.round(100*e)}%)`;var Ae=7;function Ct(e,t,n){let{name:o,kind:r,levels:a}=e.columns[t.column],i=Object.hasOwn(n,o)?n[o]:null,s=r==="numeric"?i:a.indexOf(i),u=(r==="numeric"?!Number.isFinite(s):s<0)?t.missing_left:r==="numeric"?s<=(t.threshold??1/0):t.levels_left.includes(s);return t.children[u?0:1]}var We=e=>new Map(e.nodes.map((t,n)=>[t.id,{...t,row:n}]));function Ue(e,t,n,o){let r=e.steps.find(({step:v})=>v===(o.step??e.step))??e.steps[0],a=r.leaves.map(v=>t.get(v)),i=new Set(r.leaves),s=v=>i.has(v.id)?[]:v.children.map(x=>t.get(x)),c=v=>[v,...s(v).flatMap(c)],d=e.roots.map(v=>t.get(v)),u=d.flatMap(c),h=o.tau==null?e.fitted:ee(e.taus,o.tau),m=[];if(e.columns.length&&Object.keys(o.patient).length)for(m.push(d[0]);!i.has(m.at(-1).id);)m.push(t.get(Ct(e,m.at(-1),o.patient)));function b(v,x=h){let[y,w,...E]=n.numbers(x,v.row);return{median:y,mean:w,survival:e.reported.map((O,N)=>E.slice(3*N,3*N+3))}}let l=new Map(a.map(v=>[v,b(v,e.fitted).mean])),p=[...a].sort((v,x)=>l.get(x)-l.get(v)),f=o.selected.map(v=>t.get(v)).filter(v=>u.includes(v)),k=u.length===1?u:f,$=e.tipping.filter(([,,v,x])=>i.has(v)&&i.has(x)&&k.every(({id:y})=>y===v||y===x||!i.has(y))).map(([v,x,y,w])=>({tau:v,change:e.changes[x],pair:[t.get(y),t.get(w)]}));function M(v){let x=a.indexOf(v);return x<0?"var(--ink)":a.length<=Ae?`var(--hue-${x})`:Y(p.indexOf(v)/(a.length-1))}return{scene:e,arrays:n,state:o,step:r,frame:h,roots:d,leaves:a,present:u,selected:k,path:m,children:s,below:c,numbers:b,colour:M,tau:e.taus[h],dependent:h!==e.independent,tipping:$,curve:(v,x,y=h)=>n[v](y,x.row),observed:(v,x)=>n[v](x.row)}}var Ke=12;function be(e){let{selected:t,leaves:n}=e,o=t.some(r=>n.length>Ae&&t.length>1||!n.includes(r));return(t.length?t:n).map((r,a)=>[r,o?`var(--hue-${a})`:e.colour(r)])}var Ve=e=>Math.max(...e.map(([t])=>B(t.name)))+16;function qe({scene:e},t,n,o){let r=Math.ceil(e.ticks.length*52/(t-120)),a=e.ticks.filter((s,c)=>c%r===0),i=a.map(s=>e.times[s]);return{ticks:a,...W({width:t,height:270,xRange:[0,e.times.at(-1)],xTicks:i,xLabel:"Time",yLabel:n,...o})}}function Ne(e,t){let{times:n,independent:o,ticks:r}=e.scene,a=be(e),[i,s]=[e.selected.length>0,a.length<=Ke],c=i&&e.dependent&&e.curve("graphic",a[0][0]).some(Number.isFinite),d=e.selected.length===1,u=s?Ve(a):24,h=qe(e,t,"Survival",{left:Math.max(58,u+16),right:u,below:s?22+16*a.length:0});for(let[l,p]of a)h.add(d&&h.band(n,e.observed("least",l),e.observed("most",l),"bounds"),a.length<=5&&h.band(n,e.curve("lower",l),e.curve("upper",l),"band",p),i&&h.steps(n,e.observed("kaplan_meier",l),"observed"),c&&h.steps(n,e.curve("graphic",l),"thin",p),e.dependent&&s&&h.line(n,e.curve("fitted",l,o),"independent",p),h.line(n,e.curve("fitted",l),s?"fitted":"thin",p));if(s){let l=a.map(([p,f])=>({name:p.name,colour:f,y:h.y(e.curve("fitted",p).at(-1))}));h.add(ue(t-u,l,h.y(0)),T(0,284,"At risk (time \u2265 tick)","muted small"),a.map(([p,f],k)=>[T(0,301+16*k,p.name,"tinted small",{color:f}),h.ticks.map($=>T(h.x(n[$]),301+16*k,C(p.at_risk[r.indexOf($)]),"small middle"))]))}let m=d?a[0][1]:"var(--ink)",b=Te([s&&["line fitted","Fitted",m],!s&&["line fitted","Leaf with the longest restricted mean",Y(0)],!s&&["line fitted","with the shortest",Y(1)],a.length<=5&&["area band","95% band",m],e.dependent&&s&&["line independent","Fitted at tau 0",m],c&&["line thin","Copula-graphic",m],i&&["line observed",e.dependent?"Kaplan-Meier":"Kaplan-Meier (= copula-graphic at tau 0)"],d&&["area bounds","Bounds under any dependence"]]);return[h.root,b]}function Je(e,t,n,o){let{taus:r,times:a,reported:i,horizon:s}=e.scene,c=[...i.map((v,x)=>[`Survival at ${F(a[v])}`,y=>y.survival[x],[0,1]]),[`Restricted mean to ${C(s)}`,({mean:v})=>[v],[0,s]],["Median",({median:v})=>[v<=a.at(-1)?v:NaN],[0,a.at(-1)]]],[d,u,h]=c[n],m=be(e),b=m.length<=Ke,l=b?Ve(m):24,p=W({width:t,height:270,xRange:[r[0],r.at(-1)],yRange:h,xLabel:e.scene.tau_axis,yLabel:d,right:l}),[f,k]=[p.y(h[1]),p.y(0)];p.add(z(p.x(0),f,p.x(0),k,"line independent"));let $=m.map(([v,x])=>{let y=r.map((N,D)=>u(e.numbers(v,D))),w=N=>y.map(D=>D[N]),E=N=>w(N).map((D,ae)=>ae===e.scene.fitted?NaN:D),O=y[e.frame]?.[0];return p.add(m.length<=5&&p.band(r,E(1),E(2),"band",x),p.line(r,w(0),b?"fitted":"thin",x),Number.isFinite(O)&&S("circle",{cx:p.x(e.tau),cy:p.y(O),r:b?4:2,class:"tinted",color:x})),{name:v.name,colour:x,y:p.y(y.at(-1)[0])}});p.add(b&&ue(t-l,$,k));let M=c.map(([v],x)=>[x,v]);return[V(M,n,o,{"aria-label":"Measure","data-key":"measure"}),p.root]}function Ye(e){let t=({tau:r})=>Math.abs(r-(e.tau??0)),n=[...e.tipping].sort((r,a)=>t(r)-t(a));if(e.leaves.length<2)return null;if(!n.length)return R("No contrast tips over within this range of tau.");let o=n.slice(0,6).map(({tau:r,change:a,pair:[i,s]})=>g("li",{},g("b",{},`Tau ${H(r)}. `),`${i.name} against ${s.name}: ${a}.`));return[R("Tipping points, by the restricted mean:"),g("ul",{class:"tipping-points"},o),n.length>6&&R(`And ${n.length-6} more.`)]}function Ze(e,t){let{times:n}=e.scene,o=e.selected.length?e.selected:e.leaves.slice(0,6),r=Math.min(o.length,Math.max(Math.floor(t/290),1)),a=[["event","Event","var(--hue-1)"],["dropout","Dropout","var(--hue-0)"]],i=o.map(s=>{let c=qe(e,Math.min(Math.floor(t/r)-4,620),"Cumulative incidence",{height:o.length>2?190:250});for(let[d,,u]of a)c.add(c.steps(n,e.observed(`observed_${d}`,s),"thin",u),c.line(n,e.observed(`fitted_${d}`,s),"fitted dashed",u));return g("figure",{},g("figcaption",{},s.name),c.root)});return[g("div",{class:"panels"},i),Te(a.flatMap(([,s,c])=>[["line thin",`${s}, observed`,c],["line fitted dashed",`${s}, as fitted`,c]])),R("The observed curves need no copula. A gap between a pair means that the fitted model describes the data badly.",!e.selected.length&&e.leaves.length>6&&" Select a node to see one beyond these six.")]}function Ge({scene:{importance:e}},t){let n=t>=640?Math.floor(t/2)-4:t,o=e.charts.map(({items:r,caption:a})=>oe(r,n,a,{bars:!0}));return[g("div",{class:"panels"},o),R(e.note)]}function Xe({scene:{effects:e}},t){let n=Math.floor(t/Math.max(Math.floor(t/290),1))-4,o=e.panels.flatMap(({survival:s})=>s),r=[Math.max(Math.min(...o)-.03,0),Math.min(Math.max(...o)+.03,1)];function a({name:s,values:c,survival:d}){if(typeof c[0]=="string"){let l=c.map((p,f)=>({name:p,value:d[f]}));return oe(l,n,e.caption,{span:r,height:200})}let u=.04*(c.at(-1)-c[0]||1),h=[c[0]-u,c.at(-1)+u],m=W({width:n,height:200,xRange:h,yRange:r,xLabel:"",yLabel:e.caption,description:`${e.caption} against ${s}`}),b=(l,p)=>S("circle",{cx:m.x(l),cy:m.y(d[p]),r:2.5,class:"tinted"});return m.add(m.line(c,d,"fitted","var(--hue-0)"),S("g",{color:"var(--hue-0)"},c.map(b))),m.root}let i=e.panels.map(s=>g("figure",{},g("figcaption",{},s.name),a(s)));return[g("div",{class:"panels effects"},i),R("Partial dependence: mean survival if every subject had that value.")]}var Ot=["Check of fit","Competing splits","Importance","Effects"],jt=([e,t,n])=>[H(e),Number.isFinite(t)&&g("span",{class:"muted"},` (${H(t)}\u2013${H(n)})`)],Ce=(e,t)=>g("b",{class:"name",style:`color:${t}`},e.name);function et({scene:e}){return[["n",t=>C(t.n)],["Events",t=>C(t.events)],["Dropouts",t=>C(t.dropouts)],...e.reported.map((t,n)=>[`Survival at ${F(e.times[t])}`,(o,r)=>jt(r.survival[n])]),["Median",(t,n)=>he(n.median)],[`Restricted mean to ${C(e.horizon)}`,(t,n)=>C(n.mean)]]}function Lt(e,t){let n=et(e),o=e.leaves.map(r=>{let a=e.numbers(r),i=[Ce(r,e.colour(r)),r.rule,...n.map(([,s])=>s(r,a))];return ce(i,{class:e.path.includes(r)&&"lit",onclick:()=>t.set({selected:[r.id]})})});return le(["","Rule",...n.map(([r])=>r)],o,{class:"leaves"})}function Ft(e){let t=be(e),n=t.map(([r,a])=>[Ce(r,a),r,e.numbers(r)]);t.length===1&&e.dependent&&n.push(["At tau 0",t[0][0],e.numbers(t[0][0],e.scene.independent)]);let o=et(e).map(([r,a])=>ce([r,...n.map(([,i,s])=>a(i,s))]));return[t.map(([r,a])=>g("p",{class:"rule"},Ce(r,a),": ",r.rule)),le(["",...n.map(([r])=>r)],o,{class:"facts"})]}function zt(e){let t=e.present.filter(n=>e.children(n).length);if(!e.selected.length&&t.length){let n=({name:o,splits:[r,a]})=>[o,r.text,C(r.statistic),a?.text??"\u2013",C(a?.statistic)];return le(["","Split","Statistic","Closest rival","Statistic"],t.map(o=>ce(n(o))),{class:"splits"})}return e.selected.map(n=>{if(!n.splits.length)return R(`${n.name} has no split: it is too small, or none had enough evidence.`);let o=a=>a?"":t.includes(n)?"made":"pruned",r=n.splits.map(({text:a,statistic:i},s)=>ce([s+1,a,C(i),o(s)]));return le([n.name,"Split, then rival covariates","Statistic",""],r,{class:"splits"})})}var Rt=({scene:e,frame:t},n)=>e.columns.length>0&&(t===e.fitted&&n==="Survival"?"These intervals allow for the choice of splits.":"These intervals take the splits as given.");function Qe(e,t,n){let o=e>=760?Math.min(e-370,680):e;return g("div",{class:"beside"},g("div",{style:`width:${o}px`},t(o)),g("div",{class:"aside"},n))}function tt(e){let[t,n]=[g("div",{class:"tabs"}),g("div",{class:"detail-body"})],[o,r]=["Survival",0];function a(i){let s=n.clientWidth,c=l=>{r=l,a(i)},d={Survival:()=>i.selected.length?Qe(s,l=>Ne(i,l),Ft(i)):[Ne(i,Math.min(s,960)),Lt(i,e)],"Across tau":()=>Qe(s,l=>Je(i,l,r,c),Ye(i)),"Check of fit":()=>Ze(i,s),"Competing splits":i.scene.nodes[0].splits.length&&(()=>[zt(i),R("A rival's statistic is approximate and, under the default pruning, is lowered to allow for the search.")]),Importance:i.scene.importance&&(()=>Ge(i,s)),Effects:i.scene.effects&&(()=>Xe(i,s))},u=l=>()=>{o=l,a(i)},h=Object.keys(d).filter(l=>d[l]);A(t,h.map(l=>L(l,u(l),{"aria-pressed":String(l===o)})),i.selected.length>0&&i.present.length>1&&L("Show all",()=>e.set({selected:[]}),{class:"last"}));let m=Ot.includes(o),b=i.scene.labels[m?i.scene.fitted:i.frame];(o==="Survival"?se:A)(n,d[o](),R(`${b}. `,m?"This tab shows the fit, whatever the slider says.":Rt(i,o)))}return{element:g("section",{class:"detail","aria-label":"Details"},t,n),update:a}}function nt(e){let[t,n]=[g("div",{class:"fields"}),g("p",{role:"status",class:"outcome"})],o=g("details",{class:"patient"},g("summary",{},"Follow one patient"),t,n),[r,a]=["",null];function i(d,u){let h=Object.entries(e.get().patient).filter(([b])=>b!==d),m=Object.fromEntries(u==null?h:[...h,[d,u]]);a=JSON.stringify(m),e.set({patient:m})}function s({name:d,kind:u,levels:h},m){let b=Object.hasOwn(m,d)?m[d]:null,l={"data-key":`value ${d}`};if(u!=="numeric"){let f=[[null,"missing"],...h.map(k=>[k,k])];return Q(d,V(f,b,k=>i(d,k),l))}return Q(d,g("input",{type:"number",step:"any",placeholder:"missing",value:b,oninput:({target:f})=>i(d,Number.isFinite(f.valueAsNumber)?f.valueAsNumber:null),...l}))}function c(d){let{scene:u,state:h,path:m}=d,b=[...new Set(d.present.filter(f=>d.children(f).length).map(({column:f})=>f))];o.hidden=!b.length,(r!==String(b)||a!==JSON.stringify(h.patient))&&([r,a]=[String(b),JSON.stringify(h.patient)],A(t,b.map(f=>s(u.columns[f],h.patient)),L("Clear",()=>e.set({patient:{}}))),o.open||=m.length>0);let l=m.at(-1),p=l&&d.numbers(l).survival.map(([f],k)=>`${H(f)} at ${F(u.times[u.reported[k]])}`);A(n,l?[g("b",{},l.name),`: ${l.rule}. Survival ${p.join(", ")}.`]:"Enter values to light up their path. An empty box counts as a missing value.")}return{element:o,update:c}}var ot=8,Z=40;function ve(e,t,n){let o=0,r=u=>n(_(u,0,t.length-1)),a=g("input",{type:"range",min:t[0],max:t.at(-1),step:"any","aria-label":e,oninput(){let u=ee(t,a.valueAsNumber);a.value=t[u],r(o=u)},onkeydown(u){let h={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-5,PageUp:5}[u.key];h&&(u.preventDefault(),r(o=_(o+h,0,t.length-1)))}}),[i,s,c]=[g("div",{class:"heading"}),S("svg",{height:66,"aria-hidden":"true"}),g("div",{class:"note"})],d=g("div",{class:"track"},s,a);return{element:g("div",{class:"slider"},i,d,c),scale:()=>P([t[0],t.at(-1)],[ot,d.clientWidth-ot]),show(u,h,m){[o,a.value]=[u,t[u]],a.setAttribute("aria-valuetext",h),A(i,g("span",{},e," ",g("output",{},h)),m.tools),A(s,m.drawing),A(c,m.foot)}}}var ye=(e,t)=>t.map(n=>[z(e(n),Z,e(n),Z+6,"axis"),T(e(n),Z+22,F(n),"muted small middle")]),rt=(e,t,n)=>{let o=de(e,P([0,1],[Z,6]));return[o.band(t,t.map(()=>0),n,"band","var(--hue-0)"),o.line(t,n,"thin","var(--hue-0)")]},me=(e,t,n)=>g("span",{class:"key"},g("b",{style:`color:${t}`},e),` ${n}`);function at(e,t){let{taus:n,profile:o}=e,r=ve("Kendall's tau",n,c=>t.set({tau:n[c]})),a=[n[0],n.at(-1)],i=[...o.tau.keys()].filter(c=>o.tau[c]>=a[0]&&o.tau[c]<=a[1]);function s(c,d){let u=r.scale(),h=new Set(c.tipping.map(({tau:f})=>Math.round(u(f)))),m=h.size>30,b=[rt(u,i.map(f=>o.tau[f]),i.map(f=>o.likelihood[f])),ye(u,ne(a,_(u(a[1])/60,3,8))),z(u(0),4,u(0),Z,"line independent"),[...h].map(f=>S("path",{d:`M${f},${Z-4}${m?"v-6h0.6v6z":"l-4,-9h8z"}`,class:"tipping"}))],l=[me("\u2506","var(--muted)","independence"),me("\u25E2","var(--hue-0)",o.caption),h.size>0&&me(m?"|":"\u25BC","var(--hue-1)","a contrast tips over")],p=c.tau===void 0;r.element.classList.toggle("unset",p),r.show(p?e.independent:c.frame,p?"as fitted":H(c.tau),{drawing:b,foot:l,tools:d})}return{element:r.element,update:s}}function it(e,t){let{steps:n}=e,o=[...n.keys()],r=ve("Pruning",o,d=>t.set({step:n[d].step})),a=n.map(({score:d})=>d??NaN),i=a.filter(Number.isFinite),s=P([Math.min(...i),Math.max(...i)],[.05,1]);function c(d){let u=r.scale(),h=n.findIndex(({step:p})=>p===e.step),m=Math.ceil(n.length/Math.max(u(o.at(-1))/34,1)),b=[rt(u,o,a.map(s)),o.filter(p=>p%m===0).map(p=>ye(()=>u(p),[n[p].leaves.length])),z(u(h),4,u(h),Z,"line independent")],l=[me("\u2506","var(--muted)","as fitted"),i.length>1&&me("\u25E2","var(--hue-0)",`${e.score}: ${C(d.step.score)}`)];r.show(n.indexOf(d.step),ge(d.leaves.length,"leaf","leaves"),{drawing:b,foot:l})}return{element:r.element,update:c}}var I=10,G={narrowest:138,widest:210,height:142,level:76},U={width:344,height:40},lt=.75,st=1.14,we=21;function Dt(e){let t=[],n=0;function o(r,a,i){let s={node:r,depth:a,parent:i};return t.push(s),s.folded=e.state.collapsed.includes(r.id)&&e.children(r).length>0,s.children=s.folded?[]:e.children(r).map(c=>o(c,a+1,s)),s.tip=!s.children.length,s.along=s.tip?n++:(s.children[0].along+s.children[1].along)/2,s}return e.roots.forEach(r=>o(r,0,null)),{places:t,tips:n,depth:Math.max(...t.map(({depth:r})=>r))}}function ct(e,t,[n,o,r,a]){let{times:i,independent:s}=e.scene,c=de(P([0,i.at(-1)],[n,r]),P([0,1],[a,o])),d=e.colour(t);return[[o,(o+a)/2].map(u=>z(n,u,r,u,"grid")),z(n,a,r,a,"axis"),c.band(i,e.curve("lower",t),e.curve("upper",t),"band",d),e.dependent&&c.line(i,e.curve("fitted",t,s),"independent"),c.line(i,e.curve("fitted",t),"fitted",d)]}function dt(e,{node:t,folded:n}){let o=e.below(t).filter(r=>e.leaves.includes(r)).length;return{title:n?`${t.name} \xB7 ${o} leaves`:t.name,size:`n = ${C(t.n)}, ${ge(t.events,"event")}`,middle:`median ${he(e.numbers(t).median)}`}}var ke=(e,t,n,o,r)=>S("rect",{x:e,y:t,width:n,height:o,rx:r,class:"box"}),_t=e=>[ke(-13,-10,26,20,10),T(0,4,e.id,"middle small")];function It(e,{places:t,tips:n,depth:o},r){let a=_((r-I)/n-I,G.narrowest,G.widest),{times:i,ticks:s}=e.scene,[c,d]=[i[s.at(-1)],a/2];for(let l of t){let{node:p,tip:f,parent:k}=l,$=(f?1:2)*(a+I)-12;l.x=I+d+l.along*(a+I),l.name=f?[]:te(e.scene.columns[p.column].name,($-70)/st,3),l.branch=k?te(p.branch,$,4):[]}let u=(l,p)=>pe*Math.max(...t.map(f=>f.depth===l?f[p].length-1:0),0),h=[],m=24;for(let l=0;l<o;l++){let p=u(l,"name")/2;for(let f of t)f.depth===l&&(f.y=m+p);h.push(m+2*p+we),m+=2*p+G.level+u(l+1,"branch")}let b=o?m-2:I;for(let l of t)l.tip&&(l.y=b);return{width:I+n*(a+I),height:b+G.height+I,toggle:l=>l.tip?[d-13,14]:[0,h[l.depth]-l.y],edge({x:l,y:p,parent:f,branch:k}){let[$,M]=[h[f.depth],Math.sign(l-f.x)],[v,x]=[$+13,$+15+pe*k.length];return{d:`M${f.x},${f.y}V${$}H${l-8*M}Q${l},${$} ${l},${$+8}V${p}`,labels:[z(l,v,l,x,"gap"),xe(l,(v+x)/2,k,"small middle")]}},body(l,p){let{node:f,name:k}=l;if(!l.tip){let y=Math.max(st*Math.max(...k.map(B))/2+12,26),w=6+pe*k.length/2;return[ke(-y,-w,2*y,2*w,13),xe(0,0,k,"middle strong"),T(y+4,8-w,f.id,"muted small")]}let{title:$,size:M,middle:v}=dt(p,l),x=[30-d,46,d-12,108];return[ke(-d,0,a,G.height,6),T(10-d,18,X($,a-34),"strong tinted",{color:p.colour(f)}),T(10-d,34,X(M,a),"muted small"),ct(p,f,x),[1,.5,0].map(y=>T(x[0]-4,111-62*y,y,"muted tiny end")),[0,c].map(y=>T(P([0,i.at(-1)],[x[0],x[2]])(y)+(y?8:0),119,F(y),`muted tiny ${y?"end":"middle"}`)),T(10-d,134,v,"small")]}}}function Pt(e,{places:t,tips:n,depth:o},r){let a=_((r-U.width-50)/Math.max(o,1)-44,122,320),i=({node:m,parent:b})=>[e.scene.columns[b.node.column].name,m.branch],s=[I+14];for(let m=1;m<=o;m++){let b=t.filter(l=>l.depth===m).flatMap(i).map(B);s.push(s.at(-1)+_(Math.max(...b),24,a)+we+23)}let c=s.at(-1)+U.width<=r/lt,d=_(r-s.at(-1)-U.width-I,0,90),u=U.width+d;for(let m of t)m.x=m.tip?s[c?o:m.depth]-13:s[m.depth],m.y=I+U.height/2+m.along*(U.height+4);let h=F(e.scene.times[e.scene.reported[0]]);return{width:s.at(-1)+u,height:2*I+n*(U.height+4),toggle:m=>m.tip?[u-12,-8]:[we,0],edge(m){let{x:b,y:l,parent:p}=m,[f,k]=[p.x+we,Math.sign(l-p.y)],[$,M]=i(m).map(v=>X(v,(m.tip?b+13:b)-f-16));return{d:`M${p.x},${p.y}H${f}V${l-8*k}Q${f},${l} ${f+8},${l}H${b}`,labels:[T(f+9,l-5,$,"small"),T(f+9,l+13,M,"small muted")]}},body(m,b){let{node:l}=m;if(!m.tip)return _t(l);let{title:p,size:f,middle:k}=dt(b,m),$=H(b.numbers(l).survival[0][0]);return[ke(0,-U.height/2,u,U.height,5),ct(b,l,[7,-15,80+d,15]),T(88+d,-3,p,"strong tinted",{color:b.colour(l)}),T(88+d,12,f,"muted small"),!m.folded&&T(u-8,-3,`S(${h}) = ${$}`,"small end"),T(u-8,12,k,"muted small end")]}}}function Bt(e){e.addEventListener("pointerdown",t=>{if(t.pointerType!=="mouse"||t.target===e||t.target.closest(".node, .toggle"))return;let[n,o]=[e.scrollLeft+t.clientX,e.scrollTop+t.clientY];e.setPointerCapture(t.pointerId),e.onpointermove=({clientX:r,clientY:a})=>e.scrollTo(n-r,o-a),e.onlostpointercapture=()=>e.onpointermove=null})}function pt(e){let[t,n,o,r,a,i,s]=[null,!1],c=g("div",{class:"viewport"}),d=g("div",{class:"tools"});Bt(c);let u=()=>Math.min(1,(c.clientWidth-2)/a.width),h=()=>t??(u()>=lt?u():.85);function m(x){let y=_(x,.1,2.5)/h(),[w,E]=[c.clientWidth/2,c.clientHeight/2],[O,N]=[(c.scrollLeft+w)*y-w,(c.scrollTop+E)*y-E];t=h()*y,M(r),c.scrollTo(O,N)}c.addEventListener("wheel",x=>{!x.ctrlKey&&!x.metaKey||(x.preventDefault(),m(h()*Math.exp(-_(x.deltaY,-40,40)/250)))});function b({id:x},y){let w=r.selected.map(N=>N.id),E=w.filter(N=>N!==x),O=n||y.shiftKey||y.ctrlKey||y.metaKey;o=x,E.length<w.length&&(O||!E.length)?e.set({selected:E}):e.set({selected:O?[...E.slice(0,1),x]:[x]})}function l({id:x},y){e.set({collapsed:[...r.state.collapsed.filter(w=>w!==x),...y?[x]:[]]})}function p(x,y,w){let E={ArrowDown:1,ArrowRight:1,ArrowUp:-1,ArrowLeft:-1}[x.key];if(E)o=(w[w.indexOf(y)+E]??y).node.id,c.querySelector(`[data-node="${o}"]`).focus();else if(x.key==="Enter"||x.key===" ")b(y.node,x);else if(x.key==="-"||x.key==="+")l(y.node,x.key==="-");else if(x.key==="Escape")e.set({selected:[]});else return;x.preventDefault()}function f(x,y){let{node:w,x:E,y:O}=x,N={class:`node${r.path.includes(w)?" lit":""}`,transform:`translate(${E},${O})`,role:"button",tabindex:w.id===o?0:-1,"aria-label":`${w.name}: ${w.rule}`,"aria-pressed":String(r.selected.includes(w)),"data-node":w.id,"data-key":`node ${w.id}`,onclick:q=>b(w,q),onkeydown:q=>p(q,x,y)},[D,ae]=a.toggle(x),ie={class:"toggle",transform:`translate(${E+D},${O+ae})`,"data-fold":w.id};return[S("g",N,S("title",{},N["aria-label"]),a.body(x,r)),r.children(w).length>0&&S("g",{...ie,onclick:()=>l(w,!x.folded)},S("title",{},x.folded?"Expand":"Collapse"),S("circle",{r:6.5}),S("path",{d:x.folded?"M-3,0H3M0,-3V3":"M-3,0H3"}))]}function k(x){let[y,w]=[c.scrollTop/h(),c.clientHeight/h()];for(let[E,O]of i.tips){let N=Math.abs(E.y-y-w/2)<w/2+G.height;(x||N)&&se(O,S("title",{},O.getAttribute("aria-label")),a.body(E,r))}clearTimeout(s),x||(s=setTimeout(k,120,!0))}function $(){let x=c.clientWidth-2,{collapsed:y,selected:w,patient:E}=r.state,O=JSON.stringify([r.step.step,y,w,E,x,t]);if(O===i?.key)return k(!1);let N=Dt(r),{places:D,tips:ae}=N;a=(.85*ae*(G.narrowest+I)<=x||!N.depth?It:Pt)(r,N,x),D.some(({node:j})=>j.id===o)||(o=D[0].node.id);let ie=D.filter(({parent:j})=>j).map(j=>({node:j.node,...a.edge(j)})),q=j=>r.path.includes(j);ie.sort((j,J)=>q(j.node)-q(J.node)),se(c,S("svg",{width:a.width*h(),height:a.height*h(),viewBox:`0 0 ${a.width} ${a.height}`},ie.map(({node:j,d:J})=>S("path",{d:J,class:q(j)?"edge lit":"edge"})),ie.map(({node:j,labels:J})=>S("g",{},S("title",{},j.condition),J)),D.map(j=>f(j,D))));let bt=c.querySelectorAll("[data-node]");i={key:O,tips:D.flatMap((j,J)=>j.tip?[[j,bt[J]]]:[])}}function M(x){r=x,$();let y=()=>{n=!n,M(r)};A(d,Ht(r),r.present.length>1&&[L("Compare",y,{"aria-pressed":String(n),title:"Each click then adds a second node"}),L("\u2212",()=>m(h()/1.25),{"aria-label":"Zoom out"}),L("+",()=>m(h()*1.25),{"aria-label":"Zoom in"}),L("Fit",()=>m(Math.min(u(),520/a.height)),{title:"Show the whole tree"})])}function v({id:x}){let y=c.querySelector(`[data-node="${x}"]`)?.getBoundingClientRect(),w=c.getBoundingClientRect();!y||y.top>=w.top&&y.bottom<=w.bottom&&y.left>=w.left&&y.right<=w.right||c.scrollBy(y.x-w.x+(y.width-w.width)/2,y.y-w.y+(y.height-w.height)/2)}return{element:g("section",{class:"tree","aria-label":"Groups"},c,d),update:M,reveal:v}}function Ht({scene:e,step:t,present:n,dependent:o}){let r=e.importance?"Subjects by out-of-bag risk. Click a group":"Click a node",a=t.step===e.step?"The tree has no split.":"Pruned to the root.",i=n.length>1?`${r} for details; shift-click a second to compare.`:a;return g("span",{class:"note"},i,o&&" Dashed: under independence.")}function ut(e,t,n){let o=g("p",{class:"status",role:"status"}),r=g("details",{class:"verdict"},g("summary",{},e.verdict),g("p",{},e.reason)),a=at(e,n),i=e.steps.length>1&&it(e,n),s=e.single?null:pt(n),[c,d]=[nt(n),tt(n)],u=We(e),h;function m({frame:p,state:f}){let{copulas:k,regrow:$,restore:M}=f.offers,v={disabled:!!f.busy};return[p!==e.fitted&&L("As fitted",()=>n.set({tau:e.taus[e.fitted]??null})),k&&V(k.map(x=>[x,x[0].toUpperCase()+x.slice(1)]),e.copula,x=>n.set({copula:x}),{"aria-label":"Copula","data-key":"copula"}),$&&L("Regrow at this tau",()=>n.ask("regrow"),v),M&&L("Original tree",()=>n.ask("restore"),v)]}function b(){let p=Ue(e,u,t,n.get());A(o,e.labels[p.frame]),o.classList.toggle("supposed",p.frame!==e.fitted),a.update(p,m(p));for(let $ of[i,s,c,d])$&&$.update(p);let f=p.path.at(-1)??p.selected.at(-1)??p.roots[0],k=!p.path.length&&!p.selected.length;f.id!==h&&!(k&&h!==void 0)&&s?.reveal(f),h=f.id}let l=g("div",{class:"controls"},a.element,i&&i.element);return{element:g("div",{},o,r,l,s?.element,c.element,d.element),update:b}}var Oe=["#00224e","#123570","#3b496c","#575d6d","#707173","#8a8678","#a59c74","#c3b369","#e1cc55","#fee838"],Wt=e=>Oe[_(Math.floor(e*10),0,9)],re=(e,...t)=>g("figure",{},g("figcaption",{},e),t),K=e=>[e[0],e.at(-1)];function Ut(e,t,n,o){let[r,a]=[Math.floor(n),Math.floor(o)],i=s=>e[s+r]+(n-r)*(e[s+r+1]-e[s+r]);return i(a*t)+(o-a)*(i((a+1)*t)-i(a*t))}function Kt({grids:e,times:t},n,o,r){let[a,i]=e,s=n.surface(o),c=`Survival at ${F(t[o])}`;if(!i){let $=W({width:r,height:300,xRange:K(a),xLabel:"Direction 1",yLabel:"Survival"});return $.add($.line(a,s,"fitted","var(--hue-0)")),re(c,$.root)}let d=W({width:r,height:300,xRange:K(a),yRange:K(i),xLabel:"Direction 1",yLabel:"Direction 2",right:64,description:c}),[[u,h],[m,b]]=[K(a).map(d.x),K(i).map(d.y)],[l,p]=[P([u,h],[0,a.length-1]),P([m,b],[0,i.length-1])],f=new Map(Oe.map($=>[$,""]));for(let $=b;$<m;$+=2){let[M,v]=[u,void 0];for(let x=u;x<=h+1;x++){let y=x<h?Wt(Ut(s,a.length,l(x),p($+1))):void 0;y!==v&&(v&&f.set(v,`${f.get(v)}M${M},${$}H${x}v2H${M}Z`),[M,v]=[x,y])}}let k=$=>262-252*$;return d.add([...f].map(([$,M])=>S("path",{d:M,fill:$,"shape-rendering":"crispEdges"})),Oe.map(($,M)=>S("rect",{x:r-52,y:k((M+1)/10),width:12,height:25.2,fill:$})),[0,.2,.4,.6,.8,1].map($=>T(r-35,k($)+4,$,"muted small"))),re(c,d.root)}function Vt({grids:e,times:t},n,o,r){let[a,i,s,c]=[0,1,2,3].map(p=>n.subjects(p)),d=e.length<2,u=d?[0,Math.max(...s)]:K(e[1]),h=W({width:r,height:300,xRange:K(e[0]),yRange:u,xLabel:"Direction 1",yLabel:d?"Time":"Direction 2",description:"Subjects"}),m={followed:"",censored:"",failed:""};a.forEach((p,f)=>{let[k,$]=[h.x(a[f]).toFixed(1),h.y((d?s:i)[f]).toFixed(1)],M=s[f]>t[o]?"followed":c[f]?"failed":"censored";m[M]+=M==="failed"?`M${k},${$}m-2.5,-2.5l5,5m0,-5l-5,5`:`M${k},${$}h0`}),h.add(Object.entries(m).map(([p,f])=>S("path",{d:f,class:`dots ${p}`})));let b=(p,f,k)=>g("li",{},g("b",{style:`color:var(${f})`},p),k),l=[b("\u2715","--hue-1","had the event"),b("\u25CF","--hue-0","still followed"),b("\u25CF","--muted","censored")];return re(`Subjects at ${F(t[o])}`,h.root,g("ul",{class:"legend"},l))}function qt({times:e,profiles:t},n,o,r){let a=W({width:r,height:300,xRange:K(e),xLabel:"Time",yLabel:"Survival",right:64}),i=t.map((s,c)=>{let[d,u]=[n.profiles(c),Y(c/Math.max(t.length-1,1))];return a.add(a.line(e,d,"fitted",u),S("circle",{cx:a.x(e[o]),cy:a.y(d[o]),r:3.5,class:"tinted",color:u})),{name:F(s),colour:u,y:a.y(d.at(-1))}});return a.add(z(a.x(e[o]),a.y(0),a.x(e[o]),a.y(1),"line independent"),ue(r-64,i,a.y(0))),re(t.length>1?"Survival at five values of direction 1":"Survival",a.root)}function Jt(e,t){let n=e.evidence.map((o,r)=>({name:`${r} direction${r===1?"":"s"}`,value:o}));return re("Evidence for each dimension",oe(n,t,"Log evidence against no direction",{bars:!0}))}function mt(e,t,n){let{times:o,loadings:r,grids:a}=e,i=o.length>0&&ve("Time",o,h=>n.set({time:o[h]}));i&&i.element.classList.add("plain");let[s,c]=[g("div",{class:"panels"}),g("div",{class:"panels"})];function d(){let h=c.clientWidth,m=Math.floor(h/_(Math.floor(h/380),1,2))-4,b=e.evidence.length>1&&Jt(e,m),l=r.length%2===1;if(A(s,r.map(({name:f,items:k})=>re(f,oe(k,m,"Loading for one standard deviation"))),l&&b),!i)return;let p=ee(o,n.get().time??e.time);i.show(p,F(o[p]),{drawing:ye(i.scale(),ne(K(o),6))}),A(c,a.length>0&&Kt(e,t,p,m),t.subjects&&Vt(e,t,p,m),qt(e,t,p,m),!l&&b)}let u=g("p",{class:"status"},e.label);return{element:g("div",{},u,s,i&&i.element,c,e.notes.map(h=>R(h))),update:d}}var ft=`/* Every colour derives from the page's ink and paper, so the view follows a light or a dark theme. */
:host {
  display: block;
  min-width: 0;
  --ink: var(--copsurvtree-ink, var(--jp-ui-font-color0, #1b1f24));
  --paper: var(--copsurvtree-paper, var(--jp-layout-color0, #fff));
  --muted: color-mix(in srgb, var(--ink) 62%, var(--paper));
  --edge: color-mix(in srgb, var(--ink) 36%, var(--paper));
  --faint: color-mix(in srgb, var(--ink) 14%, var(--paper));
  --wash: color-mix(in srgb, var(--ink) 3.5%, var(--paper));
  /* After Okabe and Ito, drawn towards the ink for contrast. */
  --hue-0: color-mix(in srgb, #0a84d0 85%, var(--ink));
  --hue-1: color-mix(in srgb, #e86400 88%, var(--ink));
  --hue-2: color-mix(in srgb, #009e73 88%, var(--ink));
  --hue-3: color-mix(in srgb, #d672aa 85%, var(--ink));
  --hue-4: color-mix(in srgb, #e69f00 80%, var(--ink));
  --hue-5: color-mix(in srgb, #56b4e9 80%, var(--ink));
  --hue-6: color-mix(in srgb, #7460e0 85%, var(--ink));
  --lit: color-mix(in srgb, #f0b400 22%, var(--paper));
}
* {
  box-sizing: border-box;
}
[hidden] {
  display: none !important;
}
.frame {
  font:
    13px/1.45 system-ui,
    sans-serif;
  color: var(--ink);
  background: var(--paper);
  text-align: left;
  font-variant-numeric: tabular-nums;
  overflow-wrap: anywhere;
}
:focus-visible {
  outline: 2px solid var(--hue-0);
  outline-offset: 1px;
}
p {
  margin: 6px 0;
}
.muted,
.note {
  color: var(--muted);
}
.note {
  font-size: 12px;
}
.stale {
  opacity: 0.4;
  pointer-events: none;
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 2px 12px;
}
h2 {
  margin: 0;
  font-size: 16px;
  font-weight: 600;
}
header button,
.last {
  margin-left: auto;
}
.status,
.error {
  padding: 5px 10px;
  border-left: 3px solid var(--hue-0);
  background: var(--wash);
}
.status.supposed {
  border-color: var(--hue-4);
}
.error {
  border-color: var(--hue-1);
  background: color-mix(in srgb, var(--hue-1) 12%, var(--paper));
  white-space: pre-wrap;
}
.busy {
  display: flex;
  align-items: center;
  gap: 10px;
}
summary {
  cursor: pointer;
  width: fit-content;
}
.verdict {
  color: var(--muted);
}
.verdict p {
  margin-left: 14px;
  max-width: 90ch;
}
.code {
  display: flex;
  align-items: start;
  gap: 8px;
  margin: 6px 0;
  padding: 8px 10px;
  background: var(--wash);
  border-radius: 6px;
}
pre {
  flex: 1;
  margin: 0;
  font-size: 12px;
  white-space: pre-wrap;
}

button,
select,
input[type="number"],
::file-selector-button {
  height: 25px;
  padding: 0 9px;
  font: inherit;
  font-size: 12px;
  color: var(--ink);
  background: var(--paper);
  border: 1px solid var(--edge);
  border-radius: 5px;
  white-space: nowrap;
}
select {
  padding: 0 4px;
  max-width: 240px;
}
input,
progress {
  accent-color: var(--hue-0);
  font: inherit;
  color: inherit;
}
input[type="number"] {
  width: 110px;
}
button,
::file-selector-button {
  cursor: pointer;
}
button:hover {
  background: var(--faint);
}
button:disabled {
  opacity: 0.5;
  cursor: default;
}
button.primary,
.tools button[aria-pressed="true"] {
  color: var(--paper);
  background: var(--hue-0);
  border-color: var(--hue-0);
}
.fields {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 6px 12px;
  margin: 8px 0;
}
.field {
  display: flex;
  flex-direction: column;
}
.field span {
  max-width: 220px;
  overflow: hidden;
  font-size: 12px;
  color: var(--muted);
  text-overflow: ellipsis;
  white-space: nowrap;
}
.form {
  margin-bottom: 10px;
  padding: 8px 12px;
  border: 1px solid var(--faint);
  border-radius: 8px;
}
.form summary,
.patient summary {
  font-weight: 600;
}
fieldset {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 6px;
  max-height: 180px;
  margin: 8px 0;
  padding: 2px 0;
  overflow: auto;
  border: 0;
}
legend {
  padding: 0;
  font-size: 12px;
  color: var(--muted);
}
.tick {
  display: flex;
  align-items: center;
  gap: 5px;
  padding: 2px 9px 2px 4px;
  background: var(--wash);
  border: 1px solid var(--faint);
  border-radius: 5px;
}

.controls {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
  margin: 10px 0;
}
.slider {
  flex: 1 1 200px;
  min-width: 0;
}
.slider:first-child {
  flex: 2.2 1 380px;
}
.heading {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 6px;
  min-height: 25px;
}
.heading > span {
  margin-right: auto;
}
output {
  font-weight: 700;
}
.key {
  display: inline-block;
  margin-right: 12px;
}
.track {
  position: relative;
  height: 66px;
}
.plain .track {
  margin: -26px 0 10px;
}
.track svg {
  width: 100%;
  overflow: visible;
}
.track input {
  position: absolute;
  top: 28px;
  left: 0;
  width: 100%;
  height: 24px;
  margin: 0;
  appearance: none;
  cursor: pointer;
  background: linear-gradient(var(--edge), var(--edge)) center / calc(100% - 16px) 3px no-repeat;
  border-radius: 12px;
}
.track input::-webkit-slider-thumb {
  width: 16px;
  height: 16px;
  appearance: none;
  background: var(--hue-0);
  border: 2px solid var(--paper);
  border-radius: 50%;
  box-shadow: 0 0 0 1px var(--hue-0);
}
.track input::-moz-range-thumb {
  width: 12px;
  height: 12px;
  background: var(--hue-0);
  border: 2px solid var(--paper);
  border-radius: 50%;
}
.unset input {
  opacity: 0.35;
}
.track input:focus-visible {
  outline: none;
}
.track input:focus-visible::-webkit-slider-thumb {
  box-shadow: 0 0 0 3px var(--ink);
}
.track input:focus-visible::-moz-range-thumb {
  box-shadow: 0 0 0 3px var(--ink);
}
.tipping {
  fill: var(--hue-1);
}

.tree {
  background: var(--wash);
  border: 1px solid var(--faint);
  border-radius: 8px;
}
.viewport {
  max-height: 540px;
  overflow: auto;
  user-select: none;
  scrollbar-color: var(--edge) transparent;
}
.viewport svg {
  margin: auto;
  cursor: grab;
}
.tools {
  display: flex;
  align-items: center;
  gap: 5px;
  padding: 5px 10px;
  border-top: 1px solid var(--faint);
}
.tools .note {
  margin-right: auto;
}
.edge {
  fill: none;
  stroke: var(--edge);
  stroke-width: 1.3;
}
.edge.lit {
  stroke: var(--hue-4);
  stroke-width: 4;
}
.gap {
  stroke: var(--wash);
  stroke-width: 6;
}
.node,
.toggle {
  cursor: pointer;
  outline: none;
}
.box,
.toggle circle {
  fill: var(--paper);
  stroke: var(--edge);
}
.toggle path {
  stroke: var(--muted);
  stroke-width: 1.3;
}
.node:hover .box,
.toggle:hover circle {
  stroke: var(--ink);
}
.node.lit .box {
  fill: var(--lit);
  stroke: var(--hue-4);
  stroke-width: 2;
}
.node[aria-pressed="true"] .box {
  stroke: var(--ink);
  stroke-width: 2.5;
}
.node:focus-visible .box {
  stroke: var(--hue-0);
  stroke-width: 3;
  stroke-dasharray: 5 2;
}
.patient {
  margin: 8px 0;
}

.tabs {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px;
  margin: 8px 0 10px;
  border-bottom: 1px solid var(--faint);
}
.tabs button[aria-pressed] {
  height: 31px;
  font-size: 13px;
  color: var(--muted);
  border: 0;
  border-bottom: 2px solid transparent;
  border-radius: 0;
}
.tabs button[aria-pressed="true"] {
  color: var(--ink);
  font-weight: 600;
  border-color: var(--hue-0);
}
.beside,
.panels {
  display: flex;
  flex-wrap: wrap;
}
.beside {
  gap: 8px 20px;
}
.aside {
  flex: 1 1 300px;
  min-width: 0;
}
.effects {
  align-items: end;
}
figure {
  margin: 6px 0;
}
figcaption {
  width: 0;
  min-width: calc(100% - 16px);
  font-weight: 600;
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 14px;
  margin: 6px 0;
  padding: 0;
  font-size: 12px;
  color: var(--muted);
  list-style: none;
}
.legend li {
  display: flex;
  align-items: center;
  gap: 5px;
}
.tipping-points {
  margin: 6px 0;
  padding-left: 16px;
}
.name {
  white-space: nowrap;
}
.wide {
  max-height: 420px;
  margin: 6px 0;
  overflow: auto;
  scrollbar-color: var(--edge) transparent;
}
table {
  width: 100%;
  font-size: 12px;
  border-collapse: collapse;
  overflow-wrap: normal;
}
th,
td {
  padding: 4px 7px;
  text-align: right;
  vertical-align: top;
  border-bottom: 1px solid var(--faint);
}
td {
  white-space: nowrap;
}
th {
  position: sticky;
  top: 0;
  font-weight: 600;
  color: var(--muted);
  vertical-align: bottom;
  background: var(--paper);
}
tr > :first-child,
.leaves tr > :nth-child(2),
.splits tr > :nth-child(even) {
  text-align: left;
}
.leaves td:nth-child(2),
.splits td:nth-child(even) {
  min-width: 170px;
  white-space: normal;
  overflow-wrap: anywhere;
}
.facts td:first-child {
  white-space: normal;
}
.splits th:first-child {
  white-space: nowrap;
}
.splits {
  max-width: 860px;
}
.leaves tbody tr {
  cursor: pointer;
}
.leaves tbody tr:hover {
  background: var(--wash);
}
tr.lit {
  background: var(--lit);
}

svg {
  display: block;
  flex: none;
}
text {
  font-size: 12px;
  fill: var(--ink);
}
text.muted {
  fill: var(--muted);
}
.tinted,
text.tinted {
  fill: currentColor;
}
text.small {
  font-size: 11px;
}
text.tiny {
  font-size: 9.5px;
}
.strong {
  font-weight: 600;
}
.middle {
  text-anchor: middle;
}
.end {
  text-anchor: end;
}
.grid {
  stroke: var(--faint);
  stroke-width: 0.7;
}
.axis {
  stroke: var(--edge);
}
.line {
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linejoin: round;
}
.thin {
  stroke-width: 1.1;
}
.dashed {
  stroke-dasharray: 6 3;
}
.independent {
  stroke-width: 1.1;
  stroke-dasharray: 4 3;
  stroke-opacity: 0.75;
}
.observed {
  stroke: var(--muted);
  stroke-width: 1.1;
}
.area {
  fill: currentColor;
  fill-opacity: 0.16;
}
.area.bounds {
  fill: var(--ink);
  fill-opacity: 0.07;
}
.bar {
  stroke: currentColor;
  stroke-width: 12;
}
.dots {
  fill: none;
  stroke: var(--hue-0);
  stroke-width: 5;
  stroke-linecap: round;
  opacity: 0.6;
}
.dots.censored {
  stroke: var(--muted);
  stroke-width: 3.5;
}
.dots.failed {
  stroke: var(--hue-1);
  stroke-width: 1.3;
  opacity: 0.85;
}

@media print {
  button,
  .tools,
  .patient:not([open]) {
    display: none;
  }
  .viewport,
  .wide {
    max-height: none;
  }
  .viewport svg {
    max-width: 100%;
    height: auto;
  }
}
`;var qn=1,Zt={groups:ut,reduction:mt},ht={tau:null,step:null,copula:null,time:null,selected:[],collapsed:[],patient:{}},gt={scene:null,origin:"",error:"",warning:"",busy:"",progress:null,offers:{}},Gt=["table","time_column","status_column","event","dropout","covariates","estimator","assume"];function Xt(){let e=g("pre",{tabindex:0}),t=L("Copy",async()=>{getSelection().selectAllChildren(e),await navigator.clipboard?.writeText(e.textContent)}),n=g("div",{class:"code",hidden:!0},e,t),o=L("Code",()=>o.setAttribute("aria-expanded",String(!(n.hidden=!n.hidden))),{"aria-expanded":"false",title:"The Python that reproduces this view"});return{element:n,toggle:o,listing:e}}function xt(e,t){let n=g("div",{class:"copsurvtree","data-lm-suppress-shortcuts":"true"}),[o,r,a]=[g("header"),g("div"),g("div",{class:"stage"})],[i,s]=[t.get().table&&He(t),Xt()],c=g("div",{class:"frame"},i?.element,r,o,s.element,a);n.attachShadow({mode:"open"}).append(g("style",{},ft),c),e.append(n);let[d,u,h,m,b]=[null,null,!1,"",0],l=v=>{[u,m]=[null,`This model cannot be drawn: ${v.message}. If it comes from a file, the file is damaged.`],A(a),f()};async function p(v){if([d,u,m]=[v,null,""],!d?.kind)return[o,a].forEach(y=>A(y));let x=await Le(v.arrays);d===v&&(u=Zt[d.kind](d,x,t),A(o,g("h2",{},d.title),g("span",{class:"muted"},d.subtitle),s.toggle),A(a,u.element),i&&(i.element.open=!1),k())}function f(){let{error:v,warning:x,busy:y,progress:w}=t.get();A(r,(v||m)&&g("p",{class:"error",role:"alert"},v||m),x&&g("p",{class:"status supposed"},x),y&&g("p",{class:"busy",role:"status"},g("progress",{value:w}),y)),a.classList.toggle("stale",!!y)}function k(){let v=t.get();v.scene!==d&&p(v.scene).catch(l),i?.update(),f();try{if(!u||!c.clientWidth)return;s.listing.textContent=Fe(d,v),u.update()}catch(x){l(x)}}function $(){h||(h=!0,requestAnimationFrame(()=>{h=!1,k()}))}let M=new ResizeObserver(()=>b!==(b=c.clientWidth)&&$());return M.observe(c),t.listen($),k(),()=>{M.disconnect(),n.remove()}}function Qt(e,t,n={}){Object.assign(n,{...ht,...gt,...n,scene:t});let o;return xt(e,{get:()=>n,set:r=>o(Object.assign(n,r)),listen:r=>o=r})}function en({model:e,el:t}){let n=[...Object.keys(ht),...Object.keys(gt),...Gt];return t.append(g("style",{},`.jp-OutputArea-child:has(.${e.get("_still")}), .${e.get("_still")} { display: none !important }`)),xt(t,{get:()=>Object.fromEntries(n.map(o=>[o,e.get(o)])),set(o){for(let[r,a]of Object.entries(o))e.set(r,a);e.save_changes()},listen:o=>n.forEach(r=>e.on(`change:${r}`,o)),ask:(o,r,a)=>e.send({action:o,...r},void 0,a)})}var Jn={render:en};typeof copsurvtreeReady=="function"&&copsurvtreeReady(Qt);export{qn as SCENE_VERSION,Jn as default,Qt as draw};
