// Built by js/build.mjs from js/src (9f26246d93aa3eef2914c7cc9e3ae8e638a0557d2f85a10ce5068214a3b12e83). Do not edit.
var je={int16:Int16Array,float32:Float32Array},bt=2**28;async function vt(e,t){let n=Uint8Array.from(atob(e),i=>i.charCodeAt(0)),o=new Blob([n]).stream().pipeThrough(new DecompressionStream("deflate")).getReader(),r=new Uint8Array(t),a=0;for(let i;!(i=await o.read()).done;a+=i.value.length)r.set(i.value,a);if(a!==t)throw new Error("an array is cut short");return r.buffer}async function yt({dtype:e,shape:t,data:n,unit:o}){let r=t.reduce((s,c)=>s*c,je[e].BYTES_PER_ELEMENT);if(!(r<=bt))throw new Error("an array is too large");let a=new je[e](await vt(n,r)),i=t.at(-1);return(...s)=>{let c=i*s.reduce((g,u,v)=>g*t[v]+u,0),d=a.subarray(c,c+i);if(!o)return Array.from(d);let p=0;return Array.from(d,g=>(p+=g)<0?NaN:p*o)}}async function Le(e){let t=Object.entries(e).map(async([n,o])=>[n,await yt(o)]);return Object.fromEntries(await Promise.all(t))}var fe=e=>Array.isArray(e)?`[${e.map(fe).join(", ")}]`:typeof e=="object"?`{${Object.entries(e).map(([t,n])=>`${fe(t)}: ${fe(n)}`).join(", ")}}`:JSON.stringify(e),wt=e=>e!=null&&(typeof e!="object"||Object.keys(e).length>0);function Fe(e,t){let n=e.settings.filter(o=>wt(t[o])).map(o=>`, ${o}=${fe(t[o])}`);return`import copsurvtree as cst

${t.origin}
cst.explore(model${n.join("")})`}var $e=Symbol("the names of an element's handlers");function Re(e,t,n){e[t]=n,(e[$e]??=new Set).add(t)}function De(e,t,n){for(let[o,r]of Object.entries(t??{}))o.startsWith("on")?Re(e,o,r):r!==!1&&r!=null&&e.setAttribute(o,r===!0?"":r);return e.append(...Me(n)),e}var Me=e=>e.flat(1/0).filter(t=>t!==!1&&t!=null&&t!==""),h=(e,t,...n)=>De(document.createElement(e),t,n),S=(e,t,...n)=>De(document.createElementNS("http://www.w3.org/2000/svg",e),t,n);function _e(e,t){let n=e.getRootNode().activeElement,o=n&&e.contains(n)&&n.dataset.key;t(),o&&e.querySelector(`[data-key="${CSS.escape(o)}"]`)?.focus({preventScroll:!0})}var A=(e,...t)=>_e(e,()=>e.replaceChildren(...Me(t)));function kt(e,t){if(e.nodeName!==t.nodeName||e.attributes?.length!==t.attributes?.length)return e.replaceWith(t);if(e.nodeType===Node.TEXT_NODE)return e.data!==t.data&&(e.data=t.data);let n=t.getAttributeNames();if(!n.every(o=>e.hasAttribute(o)))return e.replaceWith(t);for(let o of n)e.getAttribute(o)!==t.getAttribute(o)&&e.setAttribute(o,t.getAttribute(o));for(let o of new Set([...e[$e]??[],...t[$e]??[]]))Re(e,o,t[o]);Ie(e,[...t.childNodes])}function Ie(e,t){if(e.childNodes.length!==t.length)return e.replaceChildren(...t);[...e.childNodes].forEach((n,o)=>kt(n,t[o]))}var se=(e,...t)=>_e(e,()=>Ie(e,Me(t))),L=(e,t,n)=>h("button",{type:"button",onclick:t,"data-key":e,...n},e),Q=(e,t)=>h("label",{class:"field"},h("span",{title:e},e),t);function V(e,t,n,o){let r=e.map(([i,s])=>h("option",{selected:i===t},s));return h("select",{onchange:({target:i})=>n(e[i.selectedIndex][0]),...o},r)}function le(e,t,n){let o=h("tr",{},e.map(r=>h("th",{scope:"col"},r)));return h("div",{class:"wide"},h("table",n,h("thead",{},o),h("tbody",{},t)))}var ce=(e,t)=>h("tr",t,e.map(n=>h("td",{},n))),R=(...e)=>h("p",{class:"note"},e),$t=new Intl.NumberFormat("en-US",{maximumSignificantDigits:3}),Mt=new Intl.NumberFormat("en-US",{maximumFractionDigits:0}),St=new Intl.NumberFormat("en-US",{maximumSignificantDigits:8}),Et=new Intl.NumberFormat("en-US",{notation:"compact",maximumSignificantDigits:3}),Se=e=>e.replace("-","\u2212"),C=e=>Number.isFinite(e)?Se((Math.abs(e)>=100?Mt:$t).format(e)):"\u2013",F=e=>Se((Math.abs(e)>=1e5?Et:St).format(e)),H=e=>Number.isFinite(e)?Se(e.toFixed(2).replace("-0.00","0.00")):"\u2013",he=e=>e===1/0?"not reached":C(e),ge=(e,t,n=`${t}s`)=>`${C(e)} ${e===1?t:n}`,_=(e,t,n)=>Math.min(Math.max(e,t),n),ee=(e,t)=>e.reduce((n,o,r)=>Math.abs(o-t)<Math.abs(e[n]-t)?r:n,0),Pe=new OffscreenCanvas(1,1).getContext("2d");Pe.font="12px system-ui, sans-serif";var ze=new Map,B=e=>ze.get(e)??ze.set(e,Pe.measureText(e).width).get(e);function X(e,t){if(B(e)<=t)return e;let n=Array.from(e).slice(0,Math.ceil(t/4));for(;n.length&&B(`${n.join("")}\u2026`)>t;)n.pop();return`${n.join("").trimEnd()}\u2026`}function te(e,t,n){if(B(e)<=t)return[e];let o=[""];for(let a of e.split(/(?<=[\s_/])/))if(o.at(-1)&&B(o.at(-1)+a.trimEnd())>t&&o.push(""),o[o.length-1]+=a,o.length>n)break;let r=e.indexOf(" = ");return o.length>n&&n>1&&r>0?[...te(e.slice(0,r),t,n-1),X(e.slice(r+1),t)]:(o.splice(n-1,2,...o.length<n?[]:[o.slice(n-1).join("")]),o.map(a=>X(a.trimEnd(),t)))}var Be=2**20,Tt=[["tree","Survival tree"],["forest","Survival forest"],["reduction","Dimension reduction"]],Ee=[["auto","Estimate it if the data allow"],[0,"0: independence"],...[-.25,.25,.5,.75].map(e=>[e,`Assume ${C(e)}`])];async function At(e,t){for(let n=0;n===0||n<e.size;n+=Be){let o=await e.slice(n,n+Be).arrayBuffer();t.ask("upload",{name:e.name,start:n,size:e.size},[o])}}function He(e){let t=h("div"),n=h("details",{class:"form",open:!0},h("summary",{},"Data and model"),t),o;function r(i,s,c){let d=e.get()[s],p=u=>({target:v})=>{let l=e.get()[s].filter(m=>m!==u);e.set({[s]:v.checked?[...l,u]:l})},g=c.map(({value:u,remark:v})=>h("label",{class:"tick"},h("input",{type:"checkbox",checked:d.includes(u),onchange:p(u),"data-key":`${s} ${u}`}),u,v&&h("span",{class:"muted"},`(${v})`)));return h("fieldset",{},h("legend",{},i),g)}function a(){let i=e.get(),{table:s,time_column:c,status_column:d,event:p,dropout:g,covariates:u,estimator:v,assume:l,busy:m}=i,f=JSON.stringify([s,c,d,p,g,u,v,l,!m]);if(f===o)return;o=f;let k=(w,E,O)=>Q(w,V(O,i[E],N=>e.set({[E]:N}),{"data-key":E})),$=[[null,"Choose\u2026"],...s.columns.map(w=>[w,w])],M=s.codes.map(([w,E])=>({value:w,remark:`n = ${C(E)}`})),b=s.columns.filter(w=>w!==c&&w!==d),x=new Map(s.doubts),y=({target:w})=>w.files.length&&At(w.files[0],e);A(t,h("div",{class:"fields"},Q(s.columns.length?"Another file":"Data file",h("input",{type:"file",onchange:y})),R(s.caption)),s.columns.length>0&&[h("div",{class:"fields"},k("Time","time_column",$),k("Status","status_column",$)),M.length>0&&[r("Event","event",M),r("Dropout: censoring that may depend on the failure time (none ticked: all of it)","dropout",M.filter(({value:w})=>!p.includes(w)))],r("Covariates","covariates",b.map(w=>({value:w,remark:x.get(w)}))),h("div",{class:"fields"},k("Model","estimator",Tt),v!=="reduction"&&k("Kendall's tau","assume",Ee.some(([w])=>w===l)?Ee:[...Ee,[l,String(l)]]),L("Fit the model",()=>e.ask("fit"),{class:"primary",disabled:!!m}))])}return{element:n,update:a}}var P=([e,t],[n,o])=>r=>n+(r-e)/(t-e||1)*(o-n);function ne([e,t],n=5){let o=(t-e||1)/n,r=10**Math.floor(Math.log10(o)),a=r*[1,2,2.5,5,10].find(c=>c*r>=o),i=Math.ceil(e/a-1e-9),s=Math.floor(t/a+1e-9)-i+1;return Array.from({length:s},(c,d)=>+((i+d)*a).toPrecision(10))}function de(e,t){let n=i=>Math.round(10*i)/10,o=(i,s)=>`${n(e(i))},${n(t(s))}`;function r(i,s,c){let d=p=>Number.isFinite(s[p-1])?c?`H${n(e(i[p]))}L`:"L":"M";return s.map((p,g)=>Number.isFinite(p)?d(g)+o(i[g],p):"").join("")}let a=(i,s,c)=>S("path",{d:i,class:s,color:c});return{x:e,y:t,line:(i,s,c,d)=>a(r(i,s,!1),`line ${c}`,d),steps:(i,s,c,d)=>a(r(i,s,!0),`line ${c}`,d),band(i,s,c,d,p){let g=[...i.keys()].filter(v=>Number.isFinite(s[v]+c[v])),u=[...g.map(v=>o(i[v],c[v])),...g.reverse().map(v=>o(i[v],s[v]))];return u.length?a(`M${u.join("L")}Z`,`area ${d}`,p):null}}}var T=(e,t,n,o,r)=>S("text",{x:e,y:t,class:o,...r},n),pe=14,xe=(e,t,n,o)=>n.map((r,a)=>T(e,t+4+pe*(a-(n.length-1)/2),r,o)),z=(e,t,n,o,r,a)=>S("line",{x1:e,y1:t,x2:n,y2:o,class:r,color:a});function W({width:e,height:t,xRange:n,yRange:o=[0,1],xTicks:r,yTicks:a,xLabel:i,yLabel:s,...c}){let{left:d=58,right:p=24,below:g=0,description:u}=c,v=P(n,[d,e-p]),l=P(o,[t-38,10]),m=S("svg",{width:e,height:t+g,role:"img","aria-label":u??`${s} against ${i}`},(a??ne(o,4)).map(f=>[z(d,l(f),e-p,l(f),"grid"),T(d-7,l(f)+4,F(f),"muted end")]),z(d,t-38,e-p,t-38,"axis"),(r??ne(n,Math.max((e-d)/75,3))).map(f=>[z(v(f),t-38,v(f),t-34,"axis"),T(v(f),t-21,F(f),"muted middle")]),T(Math.min((d+e-p)/2,e-B(i)/2),t-4,i,"muted middle"),s&&T(0,0,s,"muted middle",{transform:`translate(12,${t/2-14}) rotate(-90)`}));return{root:m,...de(v,l),add:(...f)=>m.append(...f.flat(1/0).filter(Boolean))}}function ue(e,t,n){let o=t.filter(({y:r})=>Number.isFinite(r)).sort((r,a)=>r.y-a.y);return o.forEach((r,a)=>r.y=Math.max(r.y,(o[a-1]?.y??-1/0)+13)),o.reverse().forEach((r,a)=>r.y=Math.min(r.y,a?o[a-1].y-13:n)),o.map(({y:r,name:a,colour:i})=>T(e+6,r+4,a,"tinted strong",{color:i}))}function Te(e){let t=(o,r)=>S("path",{d:o.startsWith("area")?"M0,1H24V11H0Z":"M0,6H24",class:o,color:r}),n=([o,r,a])=>h("li",{},S("svg",{width:24,height:12},t(o,a)),r);return h("ul",{class:"legend"},e.filter(Boolean).map(n))}function oe(e,t,n,{bars:o=!1,span:r,height:a=0}={}){let i="var(--hue-0)",s=[0,...e.flatMap(({value:f,low:k,high:$})=>[f,k,$]).filter(Number.isFinite)],[c,d]=[Math.min(...s),Math.max(...s)],p=Math.min(Math.max(...e.map(({name:f})=>B(f)),20),t*.45),g=e.map(({name:f})=>te(f,p,2)),u=g.some(f=>f.length>1)?33:21,v=W({width:t,height:Math.max(48+u*e.length,a),xRange:r??[c-.04*(d-c),d+.04*(d-c)],yRange:[e.length-.5,-.5],yTicks:[],xLabel:n,description:n,left:p+14}),{x:l,y:m}=v;return v.add(r?e.map((f,k)=>z(l(r[0]),m(k),l(r[1]),m(k),"grid")):z(l(0),m(-.5),l(0),m(e.length-.5),"axis"),e.map(({name:f,value:k,low:$,high:M},b)=>[S("g",{},S("title",{},f),xe(p+4,m(b),g[b],"end")),o&&z(l(0),m(b),l(k),m(b),"bar",i),Number.isFinite($)&&z(l($),m(b),l(M),m(b),"line",i),!o&&S("circle",{cx:l(k),cy:m(b),r:3.5,class:"tinted",color:i})])),v.root}var Y=e=>`color-mix(in oklch increasing hue, var(--hue-0), var(--hue-1) ${Math.round(100*e)}%)`;var Ae=7;function Nt(e,t,n){let{name:o,kind:r,levels:a}=e.columns[t.column],i=Object.hasOwn(n,o)?n[o]:null,s=r==="numeric"?i:a.indexOf(i),p=(r==="numeric"?!Number.isFinite(s):s<0)?t.missing_left:r==="numeric"?s<=(t.threshold??1/0):t.levels_left.includes(s);return t.children[p?0:1]}function We(e,t,n){let o=new Map(e.nodes.map((b,x)=>[b.id,{...b,row:x}])),r=e.steps.find(({step:b})=>b===(n.step??e.step))??e.steps[0],a=r.leaves.map(b=>o.get(b)),i=new Set(r.leaves),s=b=>i.has(b.id)?[]:b.children.map(x=>o.get(x)),c=b=>[b,...s(b).flatMap(c)],d=e.roots.map(b=>o.get(b)),p=d.flatMap(c),g=n.tau==null?e.fitted:ee(e.taus,n.tau),u=[];if(e.columns.length&&Object.keys(n.patient).length)for(u.push(d[0]);!i.has(u.at(-1).id);)u.push(o.get(Nt(e,u.at(-1),n.patient)));function v(b,x=g){let[y,w,...E]=t.numbers(x,b.row);return{median:y,mean:w,survival:e.reported.map((O,N)=>E.slice(3*N,3*N+3))}}let l=new Map(a.map(b=>[b,v(b,e.fitted).mean])),m=[...a].sort((b,x)=>l.get(x)-l.get(b)),f=n.selected.map(b=>o.get(b)).filter(b=>p.includes(b)),k=p.length===1?p:f,$=e.tipping.filter(([,,b,x])=>i.has(b)&&i.has(x)&&k.every(({id:y})=>y===b||y===x||!i.has(y))).map(([b,x,y,w])=>({tau:b,change:e.changes[x],pair:[o.get(y),o.get(w)]}));function M(b){let x=a.indexOf(b);return x<0?"var(--ink)":a.length<=Ae?`var(--hue-${x})`:Y(m.indexOf(b)/(a.length-1))}return{scene:e,arrays:t,state:n,step:r,frame:g,roots:d,leaves:a,present:p,selected:k,path:u,children:s,below:c,numbers:v,colour:M,tau:e.taus[g],dependent:g!==e.independent,tipping:$,curve:(b,x,y=g)=>t[b](y,x.row),observed:(b,x)=>t[b](x.row)}}var Ue=12;function be(e){let{selected:t,leaves:n}=e,o=t.some(r=>n.length>Ae&&t.length>1||!n.includes(r));return(t.length?t:n).map((r,a)=>[r,o?`var(--hue-${a})`:e.colour(r)])}var Ke=e=>Math.max(...e.map(([t])=>B(t.name)))+16;function Ve({scene:e},t,n,o){let r=Math.ceil(e.ticks.length*52/(t-120)),a=e.ticks.filter((s,c)=>c%r===0),i=a.map(s=>e.times[s]);return{ticks:a,...W({width:t,height:270,xRange:[0,e.times.at(-1)],xTicks:i,xLabel:"Time",yLabel:n,...o})}}function Ne(e,t){let{times:n,independent:o,ticks:r}=e.scene,a=be(e),[i,s]=[e.selected.length>0,a.length<=Ue],c=i&&e.dependent&&e.curve("graphic",a[0][0]).some(Number.isFinite),d=e.selected.length===1,p=s?Ke(a):24,g=Ve(e,t,"Survival",{left:Math.max(58,p+16),right:p,below:s?22+16*a.length:0});for(let[l,m]of a)g.add(d&&g.band(n,e.observed("least",l),e.observed("most",l),"bounds"),a.length<=5&&g.band(n,e.curve("lower",l),e.curve("upper",l),"band",m),i&&g.steps(n,e.observed("kaplan_meier",l),"observed"),c&&g.steps(n,e.curve("graphic",l),"thin",m),e.dependent&&s&&g.line(n,e.curve("fitted",l,o),"independent",m),g.line(n,e.curve("fitted",l),s?"fitted":"thin",m));if(s){let l=a.map(([m,f])=>({name:m.name,colour:f,y:g.y(e.curve("fitted",m).at(-1))}));g.add(ue(t-p,l,g.y(0)),T(0,284,"At risk (time \u2265 tick)","muted small"),a.map(([m,f],k)=>[T(0,301+16*k,m.name,"tinted small",{color:f}),g.ticks.map($=>T(g.x(n[$]),301+16*k,C(m.at_risk[r.indexOf($)]),"small middle"))]))}let u=d?a[0][1]:"var(--ink)",v=Te([s&&["line fitted","Fitted",u],!s&&["line fitted","Leaf with the longest restricted mean",Y(0)],!s&&["line fitted","with the shortest",Y(1)],a.length<=5&&["area band","95% band",u],e.dependent&&s&&["line independent","Fitted at tau 0",u],c&&["line thin","Copula-graphic",u],i&&["line observed",e.dependent?"Kaplan-Meier":"Kaplan-Meier (= copula-graphic at tau 0)"],d&&["area bounds","Bounds under any dependence"]]);return[g.root,v]}function qe(e,t,n,o){let{taus:r,times:a,reported:i,horizon:s}=e.scene,c=[...i.map((b,x)=>[`Survival at ${F(a[b])}`,y=>y.survival[x],[0,1]]),[`Restricted mean to ${C(s)}`,({mean:b})=>[b],[0,s]],["Median",({median:b})=>[b<=a.at(-1)?b:NaN],[0,a.at(-1)]]],[d,p,g]=c[n],u=be(e),v=u.length<=Ue,l=v?Ke(u):24,m=W({width:t,height:270,xRange:[r[0],r.at(-1)],yRange:g,xLabel:e.scene.tau_axis,yLabel:d,right:l}),[f,k]=[m.y(g[1]),m.y(0)];m.add(z(m.x(0),f,m.x(0),k,"line independent"));let $=u.map(([b,x])=>{let y=r.map((N,D)=>p(e.numbers(b,D))),w=N=>y.map(D=>D[N]),E=N=>w(N).map((D,ae)=>ae===e.scene.fitted?NaN:D),O=y[e.frame]?.[0];return m.add(u.length<=5&&m.band(r,E(1),E(2),"band",x),m.line(r,w(0),v?"fitted":"thin",x),Number.isFinite(O)&&S("circle",{cx:m.x(e.tau),cy:m.y(O),r:v?4:2,class:"tinted",color:x})),{name:b.name,colour:x,y:m.y(y.at(-1)[0])}});m.add(v&&ue(t-l,$,k));let M=c.map(([b],x)=>[x,b]);return[V(M,n,o,{"aria-label":"Measure","data-key":"measure"}),m.root]}function Je(e){let t=({tau:r})=>Math.abs(r-(e.tau??0)),n=[...e.tipping].sort((r,a)=>t(r)-t(a));if(e.leaves.length<2)return null;if(!n.length)return R("No contrast tips over within this range of tau.");let o=n.slice(0,6).map(({tau:r,change:a,pair:[i,s]})=>h("li",{},h("b",{},`Tau ${H(r)}. `),`${i.name} against ${s.name}: ${a}.`));return[R("Tipping points, by the restricted mean:"),h("ul",{class:"tipping-points"},o),n.length>6&&R(`And ${n.length-6} more.`)]}function Ye(e,t){let{times:n}=e.scene,o=e.selected.length?e.selected:e.leaves.slice(0,6),r=Math.min(o.length,Math.max(Math.floor(t/290),1)),a=[["event","Event","var(--hue-1)"],["dropout","Dropout","var(--hue-0)"]],i=o.map(s=>{let c=Ve(e,Math.min(Math.floor(t/r)-4,620),"Cumulative incidence",{height:o.length>2?190:250});for(let[d,,p]of a)c.add(c.steps(n,e.observed(`observed_${d}`,s),"thin",p),c.line(n,e.observed(`fitted_${d}`,s),"fitted dashed",p));return h("figure",{},h("figcaption",{},s.name),c.root)});return[h("div",{class:"panels"},i),Te(a.flatMap(([,s,c])=>[["line thin",`${s}, observed`,c],["line fitted dashed",`${s}, as fitted`,c]])),R("The observed curves need no copula. A gap between a pair means that the fitted model describes the data badly.",!e.selected.length&&e.leaves.length>6&&" Select a node to see one beyond these six.")]}function Ze({scene:{importance:e}},t){let n=t>=640?Math.floor(t/2)-4:t,o=e.charts.map(({items:r,caption:a})=>oe(r,n,a,{bars:!0}));return[h("div",{class:"panels"},o),R(e.note)]}function Ge({scene:{effects:e}},t){let n=Math.floor(t/Math.max(Math.floor(t/290),1))-4,o=e.panels.flatMap(({survival:s})=>s),r=[Math.max(Math.min(...o)-.03,0),Math.min(Math.max(...o)+.03,1)];function a({name:s,values:c,survival:d}){if(typeof c[0]=="string"){let l=c.map((m,f)=>({name:m,value:d[f]}));return oe(l,n,e.caption,{span:r,height:200})}let p=.04*(c.at(-1)-c[0]||1),g=[c[0]-p,c.at(-1)+p],u=W({width:n,height:200,xRange:g,yRange:r,xLabel:"",yLabel:e.caption,description:`${e.caption} against ${s}`}),v=(l,m)=>S("circle",{cx:u.x(l),cy:u.y(d[m]),r:2.5,class:"tinted"});return u.add(u.line(c,d,"fitted","var(--hue-0)"),S("g",{color:"var(--hue-0)"},c.map(v))),u.root}let i=e.panels.map(s=>h("figure",{},h("figcaption",{},s.name),a(s)));return[h("div",{class:"panels effects"},i),R("Partial dependence: mean survival if every subject had that value.")]}var Ct=["Check of fit","Competing splits","Importance","Effects"],Ot=([e,t,n])=>[H(e),Number.isFinite(t)&&h("span",{class:"muted"},` (${H(t)}\u2013${H(n)})`)],Ce=(e,t)=>h("b",{class:"name",style:`color:${t}`},e.name);function Qe({scene:e}){return[["n",t=>C(t.n)],["Events",t=>C(t.events)],["Dropouts",t=>C(t.dropouts)],...e.reported.map((t,n)=>[`Survival at ${F(e.times[t])}`,(o,r)=>Ot(r.survival[n])]),["Median",(t,n)=>he(n.median)],[`Restricted mean to ${C(e.horizon)}`,(t,n)=>C(n.mean)]]}function jt(e,t){let n=Qe(e),o=e.leaves.map(r=>{let a=e.numbers(r),i=[Ce(r,e.colour(r)),r.rule,...n.map(([,s])=>s(r,a))];return ce(i,{class:e.path.includes(r)&&"lit",onclick:()=>t.set({selected:[r.id]})})});return le(["","Rule",...n.map(([r])=>r)],o,{class:"leaves"})}function Lt(e){let t=be(e),n=t.map(([r,a])=>[Ce(r,a),r,e.numbers(r)]);t.length===1&&e.dependent&&n.push(["At tau 0",t[0][0],e.numbers(t[0][0],e.scene.independent)]);let o=Qe(e).map(([r,a])=>ce([r,...n.map(([,i,s])=>a(i,s))]));return[t.map(([r,a])=>h("p",{class:"rule"},Ce(r,a),": ",r.rule)),le(["",...n.map(([r])=>r)],o,{class:"facts"})]}function Ft(e){let t=e.present.filter(n=>e.children(n).length);if(!e.selected.length&&t.length){let n=({name:o,splits:[r,a]})=>[o,r.text,C(r.statistic),a?.text??"\u2013",C(a?.statistic)];return le(["","Split","Statistic","Closest rival","Statistic"],t.map(o=>ce(n(o))),{class:"splits"})}return e.selected.map(n=>{if(!n.splits.length)return R(`${n.name} has no split: it is too small, or none had enough evidence.`);let o=a=>a?"":t.includes(n)?"made":"pruned",r=n.splits.map(({text:a,statistic:i},s)=>ce([s+1,a,C(i),o(s)]));return le([n.name,"Split, then rival covariates","Statistic",""],r,{class:"splits"})})}var zt=({scene:e,frame:t},n)=>e.columns.length>0&&(t===e.fitted&&n==="Survival"?"These intervals allow for the choice of splits.":"These intervals take the splits as given.");function Xe(e,t,n){let o=e>=760?Math.min(e-370,680):e;return h("div",{class:"beside"},h("div",{style:`width:${o}px`},t(o)),h("div",{class:"aside"},n))}function et(e){let[t,n]=[h("div",{class:"tabs"}),h("div",{class:"detail-body"})],[o,r]=["Survival",0];function a(i){let s=n.clientWidth,c=l=>{r=l,a(i)},d={Survival:()=>i.selected.length?Xe(s,l=>Ne(i,l),Lt(i)):[Ne(i,Math.min(s,960)),jt(i,e)],"Across tau":()=>Xe(s,l=>qe(i,l,r,c),Je(i)),"Check of fit":()=>Ye(i,s),"Competing splits":i.scene.nodes[0].splits.length&&(()=>[Ft(i),R("A rival's statistic is approximate and, under the default pruning, is lowered to allow for the search.")]),Importance:i.scene.importance&&(()=>Ze(i,s)),Effects:i.scene.effects&&(()=>Ge(i,s))},p=l=>()=>{o=l,a(i)},g=Object.keys(d).filter(l=>d[l]);A(t,g.map(l=>L(l,p(l),{"aria-pressed":String(l===o)})),i.selected.length>0&&i.present.length>1&&L("Show all",()=>e.set({selected:[]}),{class:"last"}));let u=Ct.includes(o),v=i.scene.labels[u?i.scene.fitted:i.frame];(o==="Survival"?se:A)(n,d[o](),R(`${v}. `,u?"This tab shows the fit, whatever the slider says.":zt(i,o)))}return{element:h("section",{class:"detail","aria-label":"Details"},t,n),update:a}}function tt(e){let[t,n]=[h("div",{class:"fields"}),h("p",{role:"status",class:"outcome"})],o=h("details",{class:"patient"},h("summary",{},"Follow one patient"),t,n),[r,a]=["",null];function i(d,p){let g=Object.entries(e.get().patient).filter(([v])=>v!==d),u=Object.fromEntries(p==null?g:[...g,[d,p]]);a=JSON.stringify(u),e.set({patient:u})}function s({name:d,kind:p,levels:g},u){let v=Object.hasOwn(u,d)?u[d]:null,l={"data-key":`value ${d}`};if(p!=="numeric"){let f=[[null,"missing"],...g.map(k=>[k,k])];return Q(d,V(f,v,k=>i(d,k),l))}return Q(d,h("input",{type:"number",step:"any",placeholder:"missing",value:v,oninput:({target:f})=>i(d,Number.isFinite(f.valueAsNumber)?f.valueAsNumber:null),...l}))}function c(d){let{scene:p,state:g,path:u}=d,v=[...new Set(d.present.filter(f=>d.children(f).length).map(({column:f})=>f))];o.hidden=!v.length,(r!==String(v)||a!==JSON.stringify(g.patient))&&([r,a]=[String(v),JSON.stringify(g.patient)],A(t,v.map(f=>s(p.columns[f],g.patient)),L("Clear",()=>e.set({patient:{}}))),o.open||=u.length>0);let l=u.at(-1),m=l&&d.numbers(l).survival.map(([f],k)=>`${H(f)} at ${F(p.times[p.reported[k]])}`);A(n,l?[h("b",{},l.name),`: ${l.rule}. Survival ${m.join(", ")}.`]:"Enter values to light up their path. An empty box counts as a missing value.")}return{element:o,update:c}}var nt=8,Z=40;function ve(e,t,n){let o=0,r=p=>n(_(p,0,t.length-1)),a=h("input",{type:"range",min:t[0],max:t.at(-1),step:"any","aria-label":e,oninput(){let p=ee(t,a.valueAsNumber);a.value=t[p],r(o=p)},onkeydown(p){let g={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-5,PageUp:5}[p.key];g&&(p.preventDefault(),r(o=_(o+g,0,t.length-1)))}}),[i,s,c]=[h("div",{class:"heading"}),S("svg",{height:66,"aria-hidden":"true"}),h("div",{class:"note"})],d=h("div",{class:"track"},s,a);return{element:h("div",{class:"slider"},i,d,c),scale:()=>P([t[0],t.at(-1)],[nt,d.clientWidth-nt]),show(p,g,u){[o,a.value]=[p,t[p]],a.setAttribute("aria-valuetext",g),A(i,h("span",{},e," ",h("output",{},g)),u.tools),A(s,u.drawing),A(c,u.foot)}}}var ye=(e,t)=>t.map(n=>[z(e(n),Z,e(n),Z+6,"axis"),T(e(n),Z+22,F(n),"muted small middle")]),ot=(e,t,n)=>{let o=de(e,P([0,1],[Z,6]));return[o.band(t,t.map(()=>0),n,"band","var(--hue-0)"),o.line(t,n,"thin","var(--hue-0)")]},me=(e,t,n)=>h("span",{class:"key"},h("b",{style:`color:${t}`},e),` ${n}`);function rt(e,t){let{taus:n,profile:o}=e,r=ve("Kendall's tau",n,c=>t.set({tau:n[c]})),a=[n[0],n.at(-1)],i=[...o.tau.keys()].filter(c=>o.tau[c]>=a[0]&&o.tau[c]<=a[1]);function s(c,d){let p=r.scale(),g=new Set(c.tipping.map(({tau:f})=>Math.round(p(f)))),u=g.size>30,v=[ot(p,i.map(f=>o.tau[f]),i.map(f=>o.likelihood[f])),ye(p,ne(a,_(p(a[1])/60,3,8))),z(p(0),4,p(0),Z,"line independent"),[...g].map(f=>S("path",{d:`M${f},${Z-4}${u?"v-6h0.6v6z":"l-4,-9h8z"}`,class:"tipping"}))],l=[me("\u2506","var(--muted)","independence"),me("\u25E2","var(--hue-0)",o.caption),g.size>0&&me(u?"|":"\u25BC","var(--hue-1)","a contrast tips over")],m=c.tau===void 0;r.element.classList.toggle("unset",m),r.show(m?e.independent:c.frame,m?"as fitted":H(c.tau),{drawing:v,foot:l,tools:d})}return{element:r.element,update:s}}function at(e,t){let{steps:n}=e,o=[...n.keys()],r=ve("Pruning",o,d=>t.set({step:n[d].step})),a=n.map(({score:d})=>d??NaN),i=a.filter(Number.isFinite),s=P([Math.min(...i),Math.max(...i)],[.05,1]);function c(d){let p=r.scale(),g=n.findIndex(({step:m})=>m===e.step),u=Math.ceil(n.length/Math.max(p(o.at(-1))/34,1)),v=[ot(p,o,a.map(s)),o.filter(m=>m%u===0).map(m=>ye(()=>p(m),[n[m].leaves.length])),z(p(g),4,p(g),Z,"line independent")],l=[me("\u2506","var(--muted)","as fitted"),i.length>1&&me("\u25E2","var(--hue-0)",`${e.score}: ${C(d.step.score)}`)];r.show(n.indexOf(d.step),ge(d.leaves.length,"leaf","leaves"),{drawing:v,foot:l})}return{element:r.element,update:c}}var I=10,G={narrowest:138,widest:210,height:142,level:76},U={width:344,height:40},st=.75,it=1.14,we=21;function Rt(e){let t=[],n=0;function o(r,a,i){let s={node:r,depth:a,parent:i};return t.push(s),s.folded=e.state.collapsed.includes(r.id)&&e.children(r).length>0,s.children=s.folded?[]:e.children(r).map(c=>o(c,a+1,s)),s.tip=!s.children.length,s.along=s.tip?n++:(s.children[0].along+s.children[1].along)/2,s}return e.roots.forEach(r=>o(r,0,null)),{places:t,tips:n,depth:Math.max(...t.map(({depth:r})=>r))}}function lt(e,t,[n,o,r,a]){let{times:i,independent:s}=e.scene,c=de(P([0,i.at(-1)],[n,r]),P([0,1],[a,o])),d=e.colour(t);return[[o,(o+a)/2].map(p=>z(n,p,r,p,"grid")),z(n,a,r,a,"axis"),c.band(i,e.curve("lower",t),e.curve("upper",t),"band",d),e.dependent&&c.line(i,e.curve("fitted",t,s),"independent"),c.line(i,e.curve("fitted",t),"fitted",d)]}function ct(e,{node:t,folded:n}){let o=e.below(t).filter(r=>e.leaves.includes(r)).length;return{title:n?`${t.name} \xB7 ${o} leaves`:t.name,size:`n = ${C(t.n)}, ${ge(t.events,"event")}`,middle:`median ${he(e.numbers(t).median)}`}}var ke=(e,t,n,o,r)=>S("rect",{x:e,y:t,width:n,height:o,rx:r,class:"box"}),Dt=e=>[ke(-13,-10,26,20,10),T(0,4,e.id,"middle small")];function _t(e,{places:t,tips:n,depth:o},r){let a=_((r-I)/n-I,G.narrowest,G.widest),{times:i,ticks:s}=e.scene,[c,d]=[i[s.at(-1)],a/2];for(let l of t){let{node:m,tip:f,parent:k}=l,$=(f?1:2)*(a+I)-12;l.x=I+d+l.along*(a+I),l.name=f?[]:te(e.scene.columns[m.column].name,($-70)/it,3),l.branch=k?te(m.branch,$,4):[]}let p=(l,m)=>pe*Math.max(...t.map(f=>f.depth===l?f[m].length-1:0),0),g=[],u=24;for(let l=0;l<o;l++){let m=p(l,"name")/2;for(let f of t)f.depth===l&&(f.y=u+m);g.push(u+2*m+we),u+=2*m+G.level+p(l+1,"branch")}let v=o?u-2:I;for(let l of t)l.tip&&(l.y=v);return{width:I+n*(a+I),height:v+G.height+I,toggle:l=>l.tip?[d-13,14]:[0,g[l.depth]-l.y],edge({x:l,y:m,parent:f,branch:k}){let[$,M]=[g[f.depth],Math.sign(l-f.x)],[b,x]=[$+13,$+15+pe*k.length];return{d:`M${f.x},${f.y}V${$}H${l-8*M}Q${l},${$} ${l},${$+8}V${m}`,labels:[z(l,b,l,x,"gap"),xe(l,(b+x)/2,k,"small middle")]}},body(l,m){let{node:f,name:k}=l;if(!l.tip){let y=Math.max(it*Math.max(...k.map(B))/2+12,26),w=6+pe*k.length/2;return[ke(-y,-w,2*y,2*w,13),xe(0,0,k,"middle strong"),T(y+4,8-w,f.id,"muted small")]}let{title:$,size:M,middle:b}=ct(m,l),x=[30-d,46,d-12,108];return[ke(-d,0,a,G.height,6),T(10-d,18,X($,a-34),"strong tinted",{color:m.colour(f)}),T(10-d,34,X(M,a),"muted small"),lt(m,f,x),[1,.5,0].map(y=>T(x[0]-4,111-62*y,y,"muted tiny end")),[0,c].map(y=>T(P([0,i.at(-1)],[x[0],x[2]])(y)+(y?8:0),119,F(y),`muted tiny ${y?"end":"middle"}`)),T(10-d,134,b,"small")]}}}function It(e,{places:t,tips:n,depth:o},r){let a=_((r-U.width-50)/Math.max(o,1)-44,122,320),i=({node:u,parent:v})=>[e.scene.columns[v.node.column].name,u.branch],s=[I+14];for(let u=1;u<=o;u++){let v=t.filter(l=>l.depth===u).flatMap(i).map(B);s.push(s.at(-1)+_(Math.max(...v),24,a)+we+23)}let c=s.at(-1)+U.width<=r/st,d=_(r-s.at(-1)-U.width-I,0,90),p=U.width+d;for(let u of t)u.x=u.tip?s[c?o:u.depth]-13:s[u.depth],u.y=I+U.height/2+u.along*(U.height+4);let g=F(e.scene.times[e.scene.reported[0]]);return{width:s.at(-1)+p,height:2*I+n*(U.height+4),toggle:u=>u.tip?[p-12,-8]:[we,0],edge(u){let{x:v,y:l,parent:m}=u,[f,k]=[m.x+we,Math.sign(l-m.y)],[$,M]=i(u).map(b=>X(b,(u.tip?v+13:v)-f-16));return{d:`M${m.x},${m.y}H${f}V${l-8*k}Q${f},${l} ${f+8},${l}H${v}`,labels:[T(f+9,l-5,$,"small"),T(f+9,l+13,M,"small muted")]}},body(u,v){let{node:l}=u;if(!u.tip)return Dt(l);let{title:m,size:f,middle:k}=ct(v,u),$=H(v.numbers(l).survival[0][0]);return[ke(0,-U.height/2,p,U.height,5),lt(v,l,[7,-15,80+d,15]),T(88+d,-3,m,"strong tinted",{color:v.colour(l)}),T(88+d,12,f,"muted small"),!u.folded&&T(p-8,-3,`S(${g}) = ${$}`,"small end"),T(p-8,12,k,"muted small end")]}}}function Pt(e){e.addEventListener("pointerdown",t=>{if(t.pointerType!=="mouse"||t.target===e||t.target.closest(".node, .toggle"))return;let[n,o]=[e.scrollLeft+t.clientX,e.scrollTop+t.clientY];e.setPointerCapture(t.pointerId),e.onpointermove=({clientX:r,clientY:a})=>e.scrollTo(n-r,o-a),e.onlostpointercapture=()=>e.onpointermove=null})}function dt(e){let[t,n,o,r,a,i,s]=[null,!1],c=h("div",{class:"viewport"}),d=h("div",{class:"tools"});Pt(c);let p=()=>Math.min(1,(c.clientWidth-2)/a.width),g=()=>t??(p()>=st?p():.85);function u(x){let y=_(x,.1,2.5)/g(),[w,E]=[c.clientWidth/2,c.clientHeight/2],[O,N]=[(c.scrollLeft+w)*y-w,(c.scrollTop+E)*y-E];t=g()*y,M(r),c.scrollTo(O,N)}c.addEventListener("wheel",x=>{!x.ctrlKey&&!x.metaKey||(x.preventDefault(),u(g()*Math.exp(-_(x.deltaY,-40,40)/250)))});function v({id:x},y){let w=r.selected.map(N=>N.id),E=w.filter(N=>N!==x),O=n||y.shiftKey||y.ctrlKey||y.metaKey;o=x,E.length<w.length&&(O||!E.length)?e.set({selected:E}):e.set({selected:O?[...E.slice(0,1),x]:[x]})}function l({id:x},y){e.set({collapsed:[...r.state.collapsed.filter(w=>w!==x),...y?[x]:[]]})}function m(x,y,w){let E={ArrowDown:1,ArrowRight:1,ArrowUp:-1,ArrowLeft:-1}[x.key];if(E)o=(w[w.indexOf(y)+E]??y).node.id,c.querySelector(`[data-node="${o}"]`).focus();else if(x.key==="Enter"||x.key===" ")v(y.node,x);else if(x.key==="-"||x.key==="+")l(y.node,x.key==="-");else if(x.key==="Escape")e.set({selected:[]});else return;x.preventDefault()}function f(x,y){let{node:w,x:E,y:O}=x,N={class:`node${r.path.includes(w)?" lit":""}`,transform:`translate(${E},${O})`,role:"button",tabindex:w.id===o?0:-1,"aria-label":`${w.name}: ${w.rule}`,"aria-pressed":String(r.selected.includes(w)),"data-node":w.id,"data-key":`node ${w.id}`,onclick:q=>v(w,q),onkeydown:q=>m(q,x,y)},[D,ae]=a.toggle(x),ie={class:"toggle",transform:`translate(${E+D},${O+ae})`,"data-fold":w.id};return[S("g",N,S("title",{},N["aria-label"]),a.body(x,r)),r.children(w).length>0&&S("g",{...ie,onclick:()=>l(w,!x.folded)},S("title",{},x.folded?"Expand":"Collapse"),S("circle",{r:6.5}),S("path",{d:x.folded?"M-3,0H3M0,-3V3":"M-3,0H3"}))]}function k(x){let[y,w]=[c.scrollTop/g(),c.clientHeight/g()];for(let[E,O]of i.tips){let N=Math.abs(E.y-y-w/2)<w/2+G.height;(x||N)&&se(O,S("title",{},O.getAttribute("aria-label")),a.body(E,r))}clearTimeout(s),x||(s=setTimeout(k,120,!0))}function $(){let x=c.clientWidth-2,{collapsed:y,selected:w,patient:E}=r.state,O=JSON.stringify([r.step.step,y,w,E,x,t]);if(O===i?.key)return k(!1);let N=Rt(r),{places:D,tips:ae}=N;a=(.85*ae*(G.narrowest+I)<=x||!N.depth?_t:It)(r,N,x),D.some(({node:j})=>j.id===o)||(o=D[0].node.id);let ie=D.filter(({parent:j})=>j).map(j=>({node:j.node,...a.edge(j)})),q=j=>r.path.includes(j);ie.sort((j,J)=>q(j.node)-q(J.node)),se(c,S("svg",{width:a.width*g(),height:a.height*g(),viewBox:`0 0 ${a.width} ${a.height}`},ie.map(({node:j,d:J})=>S("path",{d:J,class:q(j)?"edge lit":"edge"})),ie.map(({node:j,labels:J})=>S("g",{},S("title",{},j.condition),J)),D.map(j=>f(j,D))));let xt=c.querySelectorAll("[data-node]");i={key:O,tips:D.flatMap((j,J)=>j.tip?[[j,xt[J]]]:[])}}function M(x){r=x,$();let y=()=>{n=!n,M(r)};A(d,Bt(r),r.present.length>1&&[L("Compare",y,{"aria-pressed":String(n),title:"Each click then adds a second node"}),L("\u2212",()=>u(g()/1.25),{"aria-label":"Zoom out"}),L("+",()=>u(g()*1.25),{"aria-label":"Zoom in"}),L("Fit",()=>u(Math.min(p(),520/a.height)),{title:"Show the whole tree"})])}function b({id:x}){let y=c.querySelector(`[data-node="${x}"]`)?.getBoundingClientRect(),w=c.getBoundingClientRect();!y||y.top>=w.top&&y.bottom<=w.bottom&&y.left>=w.left&&y.right<=w.right||c.scrollBy(y.x-w.x+(y.width-w.width)/2,y.y-w.y+(y.height-w.height)/2)}return{element:h("section",{class:"tree","aria-label":"Groups"},c,d),update:M,reveal:b}}function Bt({scene:e,step:t,present:n,dependent:o}){let r=e.importance?"Subjects by out-of-bag risk. Click a group":"Click a node",a=t.step===e.step?"The tree has no split.":"Pruned to the root.",i=n.length>1?`${r} for details; shift-click a second to compare.`:a;return h("span",{class:"note"},i,o&&" Dashed: under independence.")}function pt(e,t,n){let o=h("p",{class:"status",role:"status"}),r=h("details",{class:"verdict"},h("summary",{},e.verdict),h("p",{},e.reason)),a=rt(e,n),i=e.steps.length>1&&at(e,n),s=e.single?null:dt(n),[c,d]=[tt(n),et(n)],p;function g({frame:l,state:m}){let{copulas:f,regrow:k,restore:$}=m.offers,M={disabled:!!m.busy};return[l!==e.fitted&&L("As fitted",()=>n.set({tau:e.taus[e.fitted]??null})),f&&V(f.map(b=>[b,b[0].toUpperCase()+b.slice(1)]),e.copula,b=>n.set({copula:b}),{"aria-label":"Copula","data-key":"copula"}),k&&L("Regrow at this tau",()=>n.ask("regrow"),M),$&&L("Original tree",()=>n.ask("restore"),M)]}function u(){let l=We(e,t,n.get());A(o,e.labels[l.frame]),o.classList.toggle("supposed",l.frame!==e.fitted),a.update(l,g(l));for(let k of[i,s,c,d])k&&k.update(l);let m=l.path.at(-1)??l.selected.at(-1)??l.roots[0],f=!l.path.length&&!l.selected.length;m.id!==p&&!(f&&p!==void 0)&&s?.reveal(m),p=m.id}let v=h("div",{class:"controls"},a.element,i&&i.element);return{element:h("div",{},o,r,v,s?.element,c.element,d.element),update:u}}var Oe=["#00224e","#123570","#3b496c","#575d6d","#707173","#8a8678","#a59c74","#c3b369","#e1cc55","#fee838"],Ht=e=>Oe[_(Math.floor(e*10),0,9)],re=(e,...t)=>h("figure",{},h("figcaption",{},e),t),K=e=>[e[0],e.at(-1)];function Wt(e,t,n,o){let[r,a]=[Math.floor(n),Math.floor(o)],i=s=>e[s+r]+(n-r)*(e[s+r+1]-e[s+r]);return i(a*t)+(o-a)*(i((a+1)*t)-i(a*t))}function Ut({grids:e,times:t},n,o,r){let[a,i]=e,s=n.surface(o),c=`Survival at ${F(t[o])}`;if(!i){let $=W({width:r,height:300,xRange:K(a),xLabel:"Direction 1",yLabel:"Survival"});return $.add($.line(a,s,"fitted","var(--hue-0)")),re(c,$.root)}let d=W({width:r,height:300,xRange:K(a),yRange:K(i),xLabel:"Direction 1",yLabel:"Direction 2",right:64,description:c}),[[p,g],[u,v]]=[K(a).map(d.x),K(i).map(d.y)],[l,m]=[P([p,g],[0,a.length-1]),P([u,v],[0,i.length-1])],f=new Map(Oe.map($=>[$,""]));for(let $=v;$<u;$+=2){let[M,b]=[p,void 0];for(let x=p;x<=g+1;x++){let y=x<g?Ht(Wt(s,a.length,l(x),m($+1))):void 0;y!==b&&(b&&f.set(b,`${f.get(b)}M${M},${$}H${x}v2H${M}Z`),[M,b]=[x,y])}}let k=$=>262-252*$;return d.add([...f].map(([$,M])=>S("path",{d:M,fill:$,"shape-rendering":"crispEdges"})),Oe.map(($,M)=>S("rect",{x:r-52,y:k((M+1)/10),width:12,height:25.2,fill:$})),[0,.2,.4,.6,.8,1].map($=>T(r-35,k($)+4,$,"muted small"))),re(c,d.root)}function Kt({grids:e,times:t},n,o,r){let[a,i,s,c]=[0,1,2,3].map(m=>n.subjects(m)),d=e.length<2,p=d?[0,Math.max(...s)]:K(e[1]),g=W({width:r,height:300,xRange:K(e[0]),yRange:p,xLabel:"Direction 1",yLabel:d?"Time":"Direction 2",description:"Subjects"}),u={followed:"",censored:"",failed:""};a.forEach((m,f)=>{let[k,$]=[g.x(a[f]).toFixed(1),g.y((d?s:i)[f]).toFixed(1)],M=s[f]>t[o]?"followed":c[f]?"failed":"censored";u[M]+=M==="failed"?`M${k},${$}m-2.5,-2.5l5,5m0,-5l-5,5`:`M${k},${$}h0`}),g.add(Object.entries(u).map(([m,f])=>S("path",{d:f,class:`dots ${m}`})));let v=(m,f,k)=>h("li",{},h("b",{style:`color:var(${f})`},m),k),l=[v("\u2715","--hue-1","had the event"),v("\u25CF","--hue-0","still followed"),v("\u25CF","--muted","censored")];return re(`Subjects at ${F(t[o])}`,g.root,h("ul",{class:"legend"},l))}function Vt({times:e,profiles:t},n,o,r){let a=W({width:r,height:300,xRange:K(e),xLabel:"Time",yLabel:"Survival",right:64}),i=t.map((s,c)=>{let[d,p]=[n.profiles(c),Y(c/Math.max(t.length-1,1))];return a.add(a.line(e,d,"fitted",p),S("circle",{cx:a.x(e[o]),cy:a.y(d[o]),r:3.5,class:"tinted",color:p})),{name:F(s),colour:p,y:a.y(d.at(-1))}});return a.add(z(a.x(e[o]),a.y(0),a.x(e[o]),a.y(1),"line independent"),ue(r-64,i,a.y(0))),re(t.length>1?"Survival at five values of direction 1":"Survival",a.root)}function qt(e,t){let n=e.evidence.map((o,r)=>({name:`${r} direction${r===1?"":"s"}`,value:o}));return re("Evidence for each dimension",oe(n,t,"Log evidence against no direction",{bars:!0}))}function ut(e,t,n){let{times:o,loadings:r,grids:a}=e,i=o.length>0&&ve("Time",o,g=>n.set({time:o[g]}));i&&i.element.classList.add("plain");let[s,c]=[h("div",{class:"panels"}),h("div",{class:"panels"})];function d(){let g=c.clientWidth,u=Math.floor(g/_(Math.floor(g/380),1,2))-4,v=e.evidence.length>1&&qt(e,u),l=r.length%2===1;if(A(s,r.map(({name:f,items:k})=>re(f,oe(k,u,"Loading for one standard deviation"))),l&&v),!i)return;let m=ee(o,n.get().time??e.time);i.show(m,F(o[m]),{drawing:ye(i.scale(),ne(K(o),6))}),A(c,a.length>0&&Ut(e,t,m,u),t.subjects&&Kt(e,t,m,u),Vt(e,t,m,u),!l&&v)}let p=h("p",{class:"status"},e.label);return{element:h("div",{},p,s,i&&i.element,c,e.notes.map(g=>R(g))),update:d}}var mt=`/* Every colour derives from the page's ink and paper, so the view follows a light or a dark theme. */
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
`;var Vn=1,Yt={groups:pt,reduction:ut},ft={tau:null,step:null,copula:null,time:null,selected:[],collapsed:[],patient:{}},ht={scene:null,origin:"",error:"",warning:"",busy:"",progress:null,offers:{}},Zt=["table","time_column","status_column","event","dropout","covariates","estimator","assume"];function Gt(){let e=h("pre",{tabindex:0}),t=L("Copy",async()=>{getSelection().selectAllChildren(e),await navigator.clipboard?.writeText(e.textContent)}),n=h("div",{class:"code",hidden:!0},e,t),o=L("Code",()=>o.setAttribute("aria-expanded",String(!(n.hidden=!n.hidden))),{"aria-expanded":"false",title:"The Python that reproduces this view"});return{element:n,toggle:o,listing:e}}function gt(e,t){let n=h("div",{class:"copsurvtree","data-lm-suppress-shortcuts":"true"}),[o,r,a]=[h("header"),h("div"),h("div",{class:"stage"})],[i,s]=[t.get().table&&He(t),Gt()],c=h("div",{class:"frame"},i?.element,r,o,s.element,a);n.attachShadow({mode:"open"}).append(h("style",{},mt),c),e.append(n);let[d,p,g,u,v]=[null,null,!1,"",0],l=b=>{[p,u]=[null,`This model cannot be drawn: ${b.message}. If it comes from a file, the file is damaged.`],A(a),f()};async function m(b){if([d,p,u]=[b,null,""],!d?.kind)return[o,a].forEach(y=>A(y));let x=await Le(b.arrays);d===b&&(p=Yt[d.kind](d,x,t),A(o,h("h2",{},d.title),h("span",{class:"muted"},d.subtitle),s.toggle),A(a,p.element),i&&(i.element.open=!1),k())}function f(){let{error:b,warning:x,busy:y,progress:w}=t.get();A(r,(b||u)&&h("p",{class:"error",role:"alert"},b||u),x&&h("p",{class:"status supposed"},x),y&&h("p",{class:"busy",role:"status"},h("progress",{value:w}),y)),a.classList.toggle("stale",!!y)}function k(){let b=t.get();b.scene!==d&&m(b.scene).catch(l),i?.update(),f();try{if(!p||!c.clientWidth)return;s.listing.textContent=Fe(d,b),p.update()}catch(x){l(x)}}function $(){g||(g=!0,requestAnimationFrame(()=>{g=!1,k()}))}let M=new ResizeObserver(()=>v!==(v=c.clientWidth)&&$());return M.observe(c),t.listen($),k(),()=>{M.disconnect(),n.remove()}}function Xt(e,t,n={}){Object.assign(n,{...ft,...ht,...n,scene:t});let o;return gt(e,{get:()=>n,set:r=>o(Object.assign(n,r)),listen:r=>o=r})}function Qt({model:e,el:t}){let n=[...Object.keys(ft),...Object.keys(ht),...Zt];return t.append(h("style",{},`.jp-OutputArea-child:has(.${e.get("_still")}), .${e.get("_still")} { display: none !important }`)),gt(t,{get:()=>Object.fromEntries(n.map(o=>[o,e.get(o)])),set(o){for(let[r,a]of Object.entries(o))e.set(r,a);e.save_changes()},listen:o=>n.forEach(r=>e.on(`change:${r}`,o)),ask:(o,r,a)=>e.send({action:o,...r},void 0,a)})}var qn={render:Qt};typeof copsurvtreeReady=="function"&&copsurvtreeReady(Xt);export{Vn as SCENE_VERSION,qn as default,Xt as draw};
