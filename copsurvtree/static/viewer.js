// Built by js/build.mjs from js/src (284bef7422c34f33b563d00ee4adf44cd57ba987adf65bf652299f1edcfa42bc). Do not edit.
var be={int16:Int16Array,float32:Float32Array},nt=2**28;async function ot(e,t){let n=Uint8Array.from(atob(e),i=>i.charCodeAt(0)),o=new Blob([n]).stream().pipeThrough(new DecompressionStream("deflate")).getReader(),r=new Uint8Array(t),a=0;for(let i;!(i=await o.read()).done;a+=i.value.length)r.set(i.value,a);if(a!==t)throw new Error("an array is cut short");return r.buffer}async function rt({dtype:e,shape:t,data:n,unit:o}){let r=t.reduce((l,m)=>l*m,be[e].BYTES_PER_ELEMENT);if(!(r<=nt))throw new Error("an array is too large");let a=new be[e](await ot(n,r)),i=t.at(-1);return(...l)=>{let m=i*l.reduce((p,c,f)=>p*t[f]+c,0),s=a.subarray(m,m+i);if(!o)return Array.from(s);let d=0;return Array.from(s,p=>(d+=p)<0?NaN:d*o)}}async function ve(e){let t=Object.entries(e).map(async([n,o])=>[n,await rt(o)]);return Object.fromEntries(await Promise.all(t))}var re=e=>Array.isArray(e)?`[${e.map(re).join(", ")}]`:typeof e=="object"?`{${Object.entries(e).map(([t,n])=>`${re(t)}: ${re(n)}`).join(", ")}}`:JSON.stringify(e),at=e=>e!=null&&(typeof e!="object"||Object.keys(e).length>0);function we(e,t){let n=e.settings.filter(o=>at(t[o])).map(o=>`, ${o}=${re(t[o])}`);return`import copsurvtree as cst

${t.origin}
cst.explore(model${n.join("")})`}function ye(e,t,n){for(let[o,r]of Object.entries(t??{}))o.startsWith("on")?e.addEventListener(o.slice(2),r):r!==!1&&r!=null&&e.setAttribute(o,r===!0?"":r);return e.append(...ke(n)),e}var ke=e=>e.flat(1/0).filter(t=>t!==!1&&t!=null&&t!==""),u=(e,t,...n)=>ye(document.createElement(e),t,n),M=(e,t,...n)=>ye(document.createElementNS("http://www.w3.org/2000/svg",e),t,n);function T(e,...t){let n=e.getRootNode().activeElement,o=n&&e.contains(n)&&n.dataset.key;e.replaceChildren(...ke(t)),o&&e.querySelector(`[data-key="${CSS.escape(o)}"]`)?.focus({preventScroll:!0})}var N=(e,t,n)=>u("button",{type:"button",onclick:t,"data-key":e,...n},e),J=(e,t)=>u("label",{class:"field"},u("span",{title:e},e),t);function K(e,t,n,o){let r=e.map(([i,l])=>u("option",{selected:i===t},l));return u("select",{onchange:({target:i})=>n(e[i.selectedIndex][0]),...o},r)}function Q(e,t,n){let o=u("tr",{},e.map(r=>u("th",{scope:"col"},r)));return u("div",{class:"wide"},u("table",n,u("thead",{},o),u("tbody",{},t)))}var ee=(e,t)=>u("tr",t,e.map(n=>u("td",{},n))),z=(...e)=>u("p",{class:"note"},e),it=new Intl.NumberFormat("en-US",{maximumSignificantDigits:3}),st=new Intl.NumberFormat("en-US",{maximumFractionDigits:0}),lt=new Intl.NumberFormat("en-US",{maximumSignificantDigits:8}),ct=new Intl.NumberFormat("en-US",{notation:"compact",maximumSignificantDigits:3}),ue=e=>e.replace("-","\u2212"),C=e=>Number.isFinite(e)?ue((Math.abs(e)>=100?st:it).format(e)):"\u2013",O=e=>ue((Math.abs(e)>=1e5?ct:lt).format(e)),R=e=>Number.isFinite(e)?ue(e.toFixed(2)):"\u2013",ae=e=>e===1/0?"not reached":C(e),ie=(e,t,n=`${t}s`)=>`${C(e)} ${e===1?t:n}`,D=(e,t,n)=>Math.min(Math.max(e,t),n),Y=(e,t)=>e.reduce((n,o,r)=>Math.abs(o-t)<Math.abs(e[n]-t)?r:n,0),$e=new OffscreenCanvas(1,1).getContext("2d");$e.font="12px system-ui, sans-serif";var W=e=>$e.measureText(e).width;function H(e,t){if(W(e)<=t)return e;let n=Array.from(e);for(let o=Math.min(n.length>>1,Math.ceil(t/8));o>0;o--){let r=[...n.slice(0,o),"\u2026",...n.slice(-o)].join("");if(W(r)<=t)return r}return"\u2026"}var Me=2**20,dt=[["tree","Survival tree"],["forest","Survival forest"],["reduction","Dimension reduction"]],me=[["auto","Estimate it if the data allow"],[0,"0: independence"],...[-.25,.25,.5,.75].map(e=>[e,`Assume ${C(e)}`])];async function pt(e,t){for(let n=0;n===0||n<e.size;n+=Me){let o=await e.slice(n,n+Me).arrayBuffer();t.ask("upload",{name:e.name,start:n,size:e.size},[o])}}function Se(e){let t=u("div"),n=u("details",{class:"form",open:!0},u("summary",{},"Data and model"),t),o;function r(i,l,m){let s=e.get()[l],d=c=>({target:f})=>{let g=e.get()[l].filter(b=>b!==c);e.set({[l]:f.checked?[...g,c]:g})},p=m.map(({value:c,remark:f})=>u("label",{class:"tick"},u("input",{type:"checkbox",checked:s.includes(c),onchange:d(c),"data-key":`${l} ${c}`}),c,f&&u("span",{class:"muted"},f)));return u("fieldset",{},u("legend",{},i),p)}function a(){let i=e.get(),{table:l,time_column:m,status_column:s,event:d,dropout:p,covariates:c,estimator:f,assume:g,busy:b}=i,v=JSON.stringify([l,m,s,d,p,c,f,g,!b]);if(v===o)return;o=v;let h=($,L,A)=>J($,K(A,i[L],F=>e.set({[L]:F}),{"data-key":L})),w=[[null,"Choose\u2026"],...l.columns.map($=>[$,$])],x=l.codes.map(([$,L])=>({value:$,remark:`n = ${C(L)}`})),y=l.columns.filter($=>$!==m&&$!==s),k=new Map(l.doubts),E=({target:$})=>$.files.length&&pt($.files[0],e);T(t,u("div",{class:"fields"},J(l.columns.length?"Another file":"Data file",u("input",{type:"file",onchange:E})),z(l.caption)),l.columns.length>0&&[u("div",{class:"fields"},h("Time","time_column",w),h("Status","status_column",w)),x.length>0&&[r("Event","event",x),r("Dropout: censoring that may depend on the failure time (none ticked: all of it)","dropout",x.filter(({value:$})=>!d.includes($)))],r("Covariates","covariates",y.map($=>({value:$,remark:k.get($)}))),u("div",{class:"fields"},h("Model","estimator",dt),f!=="reduction"&&h("Kendall's tau","assume",me.some(([$])=>$===g)?me:[...me,[g,String(g)]]),N("Fit the model",()=>e.ask("fit"),{class:"primary",disabled:!!b}))])}return{element:n,update:a}}var P=([e,t],[n,o])=>r=>n+(r-e)/(t-e||1)*(o-n);function Z([e,t],n=5){let o=(t-e||1)/n,r=10**Math.floor(Math.log10(o)),a=r*[1,2,2.5,5,10].find(m=>m*r>=o),i=Math.ceil(e/a-1e-9),l=Math.floor(t/a+1e-9)-i+1;return Array.from({length:l},(m,s)=>+((i+s)*a).toPrecision(10))}function te(e,t){let n=(a,i)=>`${e(a).toFixed(1)},${t(i).toFixed(1)}`;function o(a,i,l){let m=s=>Number.isFinite(i[s-1])?l?`H${e(a[s]).toFixed(1)}L`:"L":"M";return i.map((s,d)=>Number.isFinite(s)?m(d)+n(a[d],s):"").join("")}let r=(a,i,l)=>M("path",{d:a,class:i,color:l});return{x:e,y:t,line:(a,i,l,m)=>r(o(a,i,!1),`line ${l}`,m),steps:(a,i,l,m)=>r(o(a,i,!0),`line ${l}`,m),band(a,i,l,m,s){let d=[...a.keys()].filter(c=>Number.isFinite(i[c]+l[c])),p=[...d.map(c=>n(a[c],l[c])),...d.reverse().map(c=>n(a[c],i[c]))];return p.length?r(`M${p.join("L")}Z`,`area ${m}`,s):null}}}var S=(e,t,n,o,r)=>M("text",{x:e,y:t,class:o,...r},n),j=(e,t,n,o,r,a)=>M("line",{x1:e,y1:t,x2:n,y2:o,class:r,color:a});function B({width:e,height:t,xRange:n,yRange:o=[0,1],xTicks:r,yTicks:a,xLabel:i,yLabel:l,...m}){let{left:s=58,right:d=24,below:p=0,description:c}=m,f=P(n,[s,e-d]),g=P(o,[t-38,10]),b=M("svg",{width:e,height:t+p,role:"img","aria-label":c??`${l} against ${i}`},(a??Z(o,4)).map(v=>[j(s,g(v),e-d,g(v),"grid"),S(s-7,g(v)+4,O(v),"muted end")]),j(s,t-38,e-d,t-38,"axis"),(r??Z(n,Math.max(e/90,3))).map(v=>[j(f(v),t-38,f(v),t-34,"axis"),S(f(v),t-21,O(v),"muted middle")]),S((s+e-d)/2,t-4,H(i,e-s-d),"muted middle"),l&&S(0,0,l,"muted middle",{transform:`translate(12,${t/2-14}) rotate(-90)`}));return{root:b,...te(f,g),add:(...v)=>b.append(...v.flat(1/0).filter(Boolean))}}function ne(e,t,n){let o=t.filter(({y:r})=>Number.isFinite(r)).sort((r,a)=>r.y-a.y);return o.forEach((r,a)=>r.y=Math.max(r.y,(o[a-1]?.y??-1/0)+13)),o.reverse().forEach((r,a)=>r.y=Math.min(r.y,a?o[a-1].y-13:n)),o.map(({y:r,name:a,colour:i})=>S(e+6,r+4,a,"tinted strong",{color:i}))}function fe(e){let t=(o,r)=>M("path",{d:o.startsWith("area")?"M0,1H24V11H0Z":"M0,6H24",class:o,color:r}),n=([o,r,a])=>u("li",{},M("svg",{width:24,height:12},t(o,a)),r);return u("ul",{class:"legend"},e.filter(Boolean).map(n))}function G(e,t,n,{bars:o=!1,colour:r="var(--hue-0)"}={}){let a=[0,...e.flatMap(({value:c,low:f,high:g})=>[c,f,g]).filter(Number.isFinite)],[i,l]=[Math.min(...a),Math.max(...a)],m=Math.min(Math.max(...e.map(({name:c})=>W(c)),20),t*.4),s=B({width:t,height:48+21*e.length,xRange:[i-.04*(l-i),l+.04*(l-i)],yRange:[e.length-.5,-.5],yTicks:[],xLabel:n,description:n,left:m+14}),{x:d,y:p}=s;return s.add(j(d(0),p(-.5),d(0),p(e.length-.5),"axis"),e.map(({name:c,value:f,low:g,high:b},v)=>[S(m+4,p(v)+4,[H(c,m),M("title",{},c)],"end"),o&&j(d(0),p(v),d(f),p(v),"bar",r),Number.isFinite(g)&&j(d(g),p(v),d(b),p(v),"line",r),!o&&M("circle",{cx:d(f),cy:p(v),r:3.5,class:"tinted",color:r})])),s.root}var se=e=>`color-mix(in oklab, var(--hue-1) ${Math.round(100*e)}%, var(--hue-0))`;var Ee=10;function le(e){let{selected:t,leaves:n}=e,o=t.length===2&&n.length>7;return(t.length?t:n).map((r,a)=>[r,o?`var(--hue-${a})`:e.colour(r)])}var Ae=e=>Math.max(...e.map(([t])=>W(t.name)))+16;function Te({scene:e},t,n,o){let r=Math.ceil(e.ticks.length*52/(t-120)),a=e.ticks.filter((l,m)=>m%r===0),i=a.map(l=>e.times[l]);return{ticks:a,...B({width:t,height:270,xRange:[0,e.times.at(-1)],xTicks:i,xLabel:"Time",yLabel:n,...o})}}function he(e,t){let{times:n,independent:o,ticks:r}=e.scene,a=le(e),[i,l]=[e.selected.length>0,a.length<=Ee],m=i&&e.dependent&&e.curve("graphic",a[0][0]).some(Number.isFinite),s=e.selected.length===1,d=l?Ae(a):24,p=Te(e,t,"Survival",{left:Math.max(58,d+16),right:d,below:l?22+16*a.length:0});for(let[g,b]of a)p.add(s&&["least","most"].map(v=>p.steps(n,e.observed(v,g),"bound")),a.length<=5&&p.band(n,e.curve("lower",g),e.curve("upper",g),"band",b),i&&p.steps(n,e.observed("kaplan_meier",g),"observed"),m&&p.steps(n,e.curve("graphic",g),"thin",b),e.dependent&&l&&p.line(n,e.curve("fitted",g,o),"independent",b),p.line(n,e.curve("fitted",g),l?"fitted":"thin",b));if(l){let g=a.map(([b,v])=>({name:b.name,colour:v,y:p.y(e.curve("fitted",b).at(-1))}));p.add(ne(t-d,g,p.y(0)),S(0,284,"At risk (time \u2265 tick)","muted small"),a.map(([b,v],h)=>[S(0,301+16*h,b.name,"tinted small",{color:v}),p.ticks.map(w=>S(p.x(n[w]),301+16*h,C(b.at_risk[r.indexOf(w)]),"small middle"))]))}let c=s?a[0][1]:"var(--ink)",f=fe([["line fitted","Fitted",c],a.length<=5&&["area band","95% band",c],e.dependent&&l&&["line independent","Fitted at tau 0",c],m&&["line thin","Copula-graphic",c],i&&["line observed",e.dependent?"Kaplan-Meier":"Kaplan-Meier (= copula-graphic at tau 0)"],s&&["line bound","Bounds under any dependence"]]);return[p.root,f]}function Ce(e,t,n,o){let{taus:r,times:a,reported:i,horizon:l}=e.scene,m=[...i.map((y,k)=>[`Survival at ${O(a[y])}`,E=>E.survival[k],[0,1]]),[`Restricted mean to ${C(l)}`,({mean:y})=>[y],[0,l]],["Median",({median:y})=>[y<=a.at(-1)?y:NaN],[0,a.at(-1)]]];n??=i.length>>1;let[s,d,p]=m[n],c=le(e),f=c.length<=Ee,g=f?Ae(c):24,b=B({width:t,height:270,xRange:[r[0],r.at(-1)],yRange:p,xLabel:`Assumed Kendall's tau (${e.scene.copula})`,yLabel:s,right:g}),[v,h]=[b.y(p[1]),b.y(0)];b.add(j(b.x(0),v,b.x(0),h,"line independent"));let w=c.map(([y,k])=>{let E=r.map((A,F)=>d(e.numbers(y,F))),$=A=>E.map(F=>F[A]),L=E[e.frame]?.[0];return b.add(c.length<=5&&b.band(r,$(1),$(2),"band",k),b.line(r,$(0),f?"fitted":"thin",k),Number.isFinite(L)&&M("circle",{cx:b.x(e.tau),cy:b.y(L),r:f?4:2,class:"tinted",color:k})),{name:y.name,colour:k,y:b.y(E.at(-1)[0])}});b.add(f&&ne(t-g,w,h));let x=m.map(([y],k)=>[k,y]);return[K(x,n,o,{"aria-label":"Measure","data-key":"measure"}),b.root]}function Ne(e){if(!e.tipping)return z("Tipping points are marked for the fitted subtree.");let t=e.selected.filter(a=>e.leaves.includes(a)),n=({tau:a})=>Math.abs(a-(e.tau??0)),o=e.tipping.filter(({nodes:a})=>t.every(({id:i})=>a.includes(i))).sort((a,i)=>n(a)-n(i));if(e.leaves.length<2)return null;if(!o.length)return z("No contrast between leaves tips over within this range of tau.");let r=o.slice(0,6).map(({tau:a,text:i})=>u("li",{},u("b",{},`tau ${R(a)}: `),i));return[u("ul",{class:"tipping-points"},r),o.length>6&&z(`And ${o.length-6} more.`)]}function Oe(e,t){let{times:n}=e.scene,o=e.selected.length?e.selected:e.leaves.slice(0,6),r=Math.min(o.length,Math.max(Math.floor(t/290),1)),a=[["event","Event","var(--hue-1)"],["dropout","Dropout","var(--hue-0)"]],i=o.map(l=>{let m=Te(e,Math.min(Math.floor(t/r)-4,620),"Cumulative incidence",{height:o.length>2?190:250});for(let[s,,d]of a)m.add(m.steps(n,e.observed(`observed_${s}`,l),"thin",d),m.line(n,e.observed(`fitted_${s}`,l),"fitted dashed",d));return u("figure",{},u("figcaption",{},l.name),m.root)});return[u("div",{class:"panels"},i),fe(a.flatMap(([,l,m])=>[["line thin",`${l}, observed`,m],["line fitted dashed",`${l}, as fitted`,m]])),z("The observed curves need no copula. A gap between a pair means that the fitted model describes the data badly.",!e.selected.length&&e.leaves.length>6&&" Select a node to see one beyond these six.")]}function je({scene:e},t){return G(e.importance.items,Math.min(t,640),e.importance.caption,{bars:!0})}function Fe({scene:e},t){let n=Math.max(Math.floor(t/290),1),o=Math.floor(t/n)-4,r=e.effects.map(({name:a,values:i,survival:l,caption:m})=>{if(typeof i[0]=="string"){let d=i.map((p,c)=>({name:p,value:l[c]}));return u("figure",{},u("figcaption",{},a),G(d,o,m))}let s=B({width:o,height:190,xRange:[i[0],i.at(-1)],xLabel:a,yLabel:m});return s.add(s.line(i,l,"fitted","var(--hue-0)")),u("figure",{},u("figcaption",{},a),s.root)});return[u("div",{class:"panels"},r),z("Partial dependence, at the tau of the fit.")]}var ut=([e,t,n])=>[R(e),Number.isFinite(t)&&u("span",{class:"muted"},` (${R(t)}\u2013${R(n)})`)],ge=(e,t)=>u("b",{class:"name",style:`color:${t}`},e.name);function Le({scene:e}){return[["n",t=>C(t.n)],["Events",t=>C(t.events)],["Dropouts",t=>C(t.dropouts)],...e.reported.map((t,n)=>[`Survival at ${O(e.times[t])}`,(o,r)=>ut(r.survival[n])]),["Median",(t,n)=>ae(n.median)],[`Restricted mean to ${C(e.horizon)}`,(t,n)=>C(n.mean)]]}function mt(e,t){let n=Le(e),o=e.leaves.map(r=>{let a=e.numbers(r),i=[ge(r,e.colour(r)),r.rule,...n.map(([,l])=>l(r,a))];return ee(i,{class:e.path.includes(r)&&"lit",onclick:()=>t.set({selected:[r.id]})})});return Q(["","Rule",...n.map(([r])=>r)],o,{class:"leaves"})}function ft(e){let t=le(e),n=t.map(([r,a])=>[ge(r,a),r,e.numbers(r)]);t.length===1&&e.dependent&&n.push(["At tau 0",t[0][0],e.numbers(t[0][0],e.scene.independent)]);let o=Le(e).map(([r,a])=>ee([r,...n.map(([,i,l])=>a(i,l))]));return[t.map(([r,a])=>u("p",{class:"rule"},ge(r,a)," ",r.rule)),Q(["",...n.map(([r])=>r)],o,{class:"facts"})]}function ht(e){let t=e.present.filter(n=>e.children(n).length);if(!e.selected.length&&t.length){let n=({name:o,splits:[r,a]})=>[o,r.text,C(r.statistic),a?.text??"\u2013",C(a?.statistic)];return Q(["","Split","Statistic","Runner-up","Statistic"],t.map(o=>ee(n(o))),{class:"splits"})}return e.selected.map(n=>{if(!n.splits.length)return z(`${n.name} was not searched: it is too small or too deep to split.`);let o=a=>a?"":t.includes(n)?"made":n.grown?"pruned away":"not made",r=n.splits.map(({text:a,statistic:i},l)=>ee([l+1,a,C(i),o(l)]));return Q([n.name,"Best split on each covariate","Statistic",""],r,{class:"splits"})})}function Re(e,t,n){let o=e>=760?Math.min(e-370,680):e;return u("div",{class:"beside"},u("div",{style:`width:${o}px`},t(o)),u("div",{class:"aside"},n))}function ze(e){let[t,n]=[u("div",{class:"tabs"}),u("div",{class:"detail-body"})],[o,r]=["Survival",null];function a(i){let l=n.clientWidth,m=c=>{r=c,a(i)},s={Survival:()=>i.selected.length?Re(l,c=>he(i,c),ft(i)):[he(i,Math.min(l,760)),mt(i,e)],"Across tau":()=>Re(l,c=>Ce(i,c,r,m),Ne(i)),"Check of fit":()=>Oe(i,l),"Competing splits":i.scene.nodes[0].splits.length&&(()=>ht(i)),Importance:i.scene.importance&&(()=>je(i,l)),Effects:i.scene.effects&&(()=>Fe(i,l))},d=c=>()=>{o=c,a(i)},p=Object.keys(s).filter(c=>s[c]);T(t,p.map(c=>N(c,d(c),{"aria-pressed":String(c===o)})),i.selected.length>0&&i.present.length>1&&N("Show all",()=>e.set({selected:[]}),{class:"last"})),T(n,s[o](),z(i.scene.labels[i.frame]))}return{element:u("section",{class:"detail","aria-label":"Details"},t,n),update:a}}function De(e){let[t,n]=[u("div",{class:"fields"}),u("p",{role:"status",class:"outcome"})],o=u("details",{class:"patient"},u("summary",{},"Follow one patient"),t,n),[r,a]=["",null];function i(s,d){let p=Object.entries(e.get().patient).filter(([f])=>f!==s),c=Object.fromEntries(d==null?p:[...p,[s,d]]);a=JSON.stringify(c),e.set({patient:c})}function l({name:s,kind:d,levels:p},c){let f=Object.hasOwn(c,s)?c[s]:null,g={"data-key":`value ${s}`};if(d!=="numeric"){let v=[[null,"missing"],...p.map(h=>[h,h])];return J(s,K(v,f,h=>i(s,h),g))}return J(s,u("input",{type:"number",step:"any",placeholder:"missing",value:f,oninput:({target:v})=>i(s,Number.isFinite(v.valueAsNumber)?v.valueAsNumber:null),...g}))}function m(s){let{scene:d,state:p,path:c}=s,f=[...new Set(s.present.filter(v=>s.children(v).length).map(({column:v})=>v))];o.hidden=!f.length,(r!==String(f)||a!==JSON.stringify(p.patient))&&([r,a]=[String(f),JSON.stringify(p.patient)],T(t,f.map(v=>l(d.columns[v],p.patient)),N("Clear",()=>e.set({patient:{}}))),o.open||=c.length>0);let g=c.at(-1),b=g&&s.numbers(g).survival.map(([v],h)=>`${R(v)} at ${O(d.times[d.reported[h]])}`);T(n,g?[u("b",{},g.name),`: ${g.rule}. Survival ${b.join(", ")}.`]:"Enter values to light up their path. An empty box counts as a missing value.")}return{element:o,update:m}}var gt=7;function xt(e,t,n){let{name:o,kind:r,levels:a}=e.columns[t.column],i=Object.hasOwn(n,o)?n[o]:null,l=r==="numeric"?i:a.indexOf(i),s=(r==="numeric"?!Number.isFinite(l):l<0)?t.missing_left:r==="text"?t.levels_left.includes(l):l<=t.threshold;return t.children[s?0:1]}function _e(e,t,n){let o=new Map(e.nodes.map((x,y)=>[x.id,{...x,row:y}])),r=e.steps.find(({step:x})=>x===(n.step??e.step))??e.steps[0],a=r.leaves.map(x=>o.get(x)),i=new Set(r.leaves),l=x=>i.has(x.id)?[]:x.children.map(y=>o.get(y)),m=x=>[x,...l(x).flatMap(m)],s=e.roots.map(x=>o.get(x)),d=s.flatMap(m),p=n.tau==null?e.fitted:Y(e.taus,n.tau),c=[];if(e.columns.length&&Object.keys(n.patient).length)for(c.push(s[0]);!i.has(c.at(-1).id);)c.push(o.get(xt(e,c.at(-1),n.patient)));function f(x,y=p){let[k,E,...$]=t.numbers(y,x.row);return{median:k,mean:E,survival:e.reported.map((L,A)=>$.slice(3*A,3*A+3))}}let g=new Map(a.map(x=>[x,f(x,e.fitted).mean])),b=[...a].sort((x,y)=>g.get(y)-g.get(x)),v=n.selected.map(x=>o.get(x)).filter(x=>d.includes(x)),h=d.length===1?d:v;function w(x){let y=a.indexOf(x);return y<0?h.indexOf(x)===1?"var(--muted)":"var(--ink)":a.length<=gt?`var(--hue-${y})`:se(b.indexOf(x)/(a.length-1))}return{scene:e,arrays:t,state:n,step:r,frame:p,roots:s,leaves:a,present:d,selected:h,path:c,children:l,below:m,numbers:f,colour:w,tau:e.taus[p],dependent:p!==e.independent,tipping:e.tipping[r.step]??null,curve:(x,y,k=p)=>t[x](k,y.row),observed:(x,y)=>t[x](y.row)}}var Ie=8,U=40;function ce(e,t,n){let o=0,r=d=>n(D(d,0,t.length-1)),a=u("input",{type:"range",min:t[0],max:t.at(-1),step:"any","aria-label":e,oninput(){let d=Y(t,a.valueAsNumber);a.value=t[d],r(o=d)},onkeydown(d){let p={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-5,PageUp:5}[d.key];p&&(d.preventDefault(),r(o=D(o+p,0,t.length-1)))}}),[i,l,m]=[u("div",{class:"heading"}),M("svg",{height:66,"aria-hidden":"true"}),u("div",{class:"note"})],s=u("div",{class:"track"},l,a);return{element:u("div",{class:"slider"},i,s,m),scale:()=>P([t[0],t.at(-1)],[Ie,s.clientWidth-Ie]),show(d,p,c){[o,a.value]=[d,t[d]],a.setAttribute("aria-valuetext",p),T(i,u("span",{},e," ",u("output",{},p)),c.tools),T(l,c.drawing),T(m,c.foot)}}}var de=(e,t)=>t.map(n=>[j(e(n),U,e(n),U+6,"axis"),S(e(n),U+22,O(n),"muted small middle")]),Pe=(e,t,n)=>{let o=te(e,P([0,1],[U,6]));return[o.band(t,t.map(()=>0),n,"band","var(--hue-0)"),o.line(t,n,"thin","var(--hue-0)")]},oe=(e,t,n)=>u("span",{class:"key"},u("b",{style:`color:${t}`},e),` ${n}`);function Be(e,t){let{taus:n,profile:o}=e,r=ce("Kendall's tau",n,m=>t.set({tau:n[m]})),a=[n[0],n.at(-1)],i=[...o.tau.keys()].filter(m=>o.tau[m]>=a[0]&&o.tau[m]<=a[1]);function l(m,s){let d=r.scale(),p=m.selected.map(({id:h})=>h).filter(h=>m.step.leaves.includes(h)),c=(m.tipping??[]).filter(({nodes:h})=>p.every(w=>h.includes(w))),f=new Set(c.map(({tau:h})=>Math.round(d(h)))),g=[Pe(d,i.map(h=>o.tau[h]),i.map(h=>o.likelihood[h])),de(d,Z(a,D(d(a[1])/60,3,8))),j(d(0),4,d(0),U,"line independent"),[...f].map(h=>M("path",{d:`M${h},${U-4}l-4,-9h8z`,class:"tipping"}))],b=[oe("\u2506","var(--muted)","independence"),i.length>0&&oe("\u25E2","var(--hue-0)",o.caption),f.size>0&&oe("\u25BC","var(--hue-1)","a contrast tips over")],v=m.tau===void 0;r.show(v?e.independent:m.frame,v?"as fitted in each leaf":R(m.tau),{drawing:g,foot:b,tools:s})}return{element:r.element,update:l}}function We(e,t){let{steps:n}=e,o=[...n.keys()],r=ce("Pruning",o,s=>t.set({step:n[s].step})),a=n.map(({score:s})=>s??NaN),i=a.filter(Number.isFinite),l=P([Math.min(...i),Math.max(...i)],[.05,1]);function m(s){let d=r.scale(),p=n.findIndex(({step:b})=>b===e.step),c=Math.ceil(n.length/Math.max(d(o.at(-1))/34,1)),f=[Pe(d,o,a.map(l)),o.filter(b=>b%c===0).map(b=>de(()=>d(b),[n[b].leaves.length])),j(d(p),4,d(p),U,"line independent")],g=[oe("\u2506","var(--muted)","as fitted"),i.length>1&&oe("\u25E2","var(--hue-0)",`score ${C(s.step.score)}`)];r.show(n.indexOf(s.step),ie(s.leaves.length,"leaf","leaves"),{drawing:f,foot:g})}return{element:r.element,update:m}}var _=10,V={narrowest:138,widest:210,height:142,level:76},I={width:330,height:40};function bt(e){let t=[],n=0;function o(r,a,i){let l={node:r,depth:a,parent:i};return t.push(l),l.folded=e.state.collapsed.includes(r.id)&&e.children(r).length>0,l.children=l.folded?[]:e.children(r).map(m=>o(m,a+1,l)),l.tip=!l.children.length,l.along=l.tip?n++:(l.children[0].along+l.children[1].along)/2,l}return e.roots.forEach(r=>o(r,0,null)),{places:t,tips:n,depth:Math.max(...t.map(({depth:r})=>r))}}function He(e,t,[n,o,r,a]){let{times:i,independent:l}=e.scene,m=te(P([0,i.at(-1)],[n,r]),P([0,1],[a,o])),s=e.colour(t);return[[o,(o+a)/2].map(d=>j(n,d,r,d,"grid")),j(n,a,r,a,"axis"),m.band(i,e.curve("lower",t),e.curve("upper",t),"band",s),e.dependent&&m.line(i,e.curve("fitted",t,l),"independent"),m.line(i,e.curve("fitted",t),"fitted",s)]}function Ke(e,{node:t,folded:n}){let o=e.below(t).filter(r=>e.leaves.includes(r)).length;return{title:n?`${t.name} \xB7 ${o} leaves`:t.name,size:`n = ${C(t.n)}, ${ie(t.events,"event")}`,middle:`median ${ae(e.numbers(t).median)}`}}var pe=(e,t,n,o,r)=>M("rect",{x:e,y:t,width:n,height:o,rx:r,class:"box"}),vt=e=>[pe(-13,-10,26,20,10),S(0,4,e.id,"middle small")];function wt(e,{places:t,tips:n,depth:o},r){let a=D((r-_)/n-_,V.narrowest,V.widest),{times:i,ticks:l}=e.scene,[m,s]=[i[l.at(-1)],a/2],d=o?o*V.level+22:_;for(let c of t)c.x=_+s+c.along*(a+_),c.y=c.tip?d:24+c.depth*V.level;let p=c=>{let f=H(e.scene.columns[c.column].name,a-10);return[f,Math.max(W(f)/2+16,26)]};return{width:_+n*(a+_),height:d+V.height+_,toggle:c=>c.tip?[s-13,14]:[0,21],edge({x:c,y:f,parent:g,node:b}){let v=g.y+21,h=Math.sign(c-g.x),w=H(b.branch,Math.min(2*Math.abs(c-g.x),a*1.1)-8);return[`M${g.x},${g.y}V${v}H${c-8*h}Q${c},${v} ${c},${v+8}V${f}`,c,v+25,w,"middle"]},body(c){let{node:f}=c;if(!c.tip){let[w,x]=p(f);return[pe(-x,-13,2*x,26,13),S(0,4,w,"middle strong"),S(x+4,-5,f.id,"muted small")]}let{title:g,size:b,middle:v}=Ke(e,c),h=[30-s,46,s-12,108];return[pe(-s,0,a,V.height,6),S(10-s,18,H(g,a-34),"strong tinted",{color:e.colour(f)}),S(10-s,34,H(b,a),"muted small"),He(e,f,h),[1,.5,0].map(w=>S(h[0]-4,111-62*w,w,"muted tiny end")),[0,m].map(w=>S(P([0,i.at(-1)],[h[0],h[2]])(w)+(w?8:0),119,O(w),`muted tiny ${w?"end":"middle"}`)),S(10-s,134,v,"small")]}}}function yt(e,{places:t,tips:n,depth:o},r){let a=D((r-I.width-50)/Math.max(o,1)-40,100,260),i=[_+14];for(let s=1;s<=o;s++){let d=t.filter(p=>p.depth===s).map(({node:p})=>W(p.condition));i.push(i.at(-1)+Math.min(Math.max(...d),a)+28)}for(let s of t)s.x=i[s.depth]-(s.tip?13:0),s.y=_+I.height/2+s.along*(I.height+4);let l=e.scene.reported.length>>1,m=O(e.scene.times[e.scene.reported[l]]);return{width:i.at(-1)+I.width,height:2*_+n*(I.height+4),toggle:s=>s.tip?[I.width-12,-8]:[22,0],edge({x:s,y:d,parent:p,node:c,depth:f}){let g=Math.sign(d-p.y),b=H(c.condition,i[f]-p.x-20);return[`M${p.x},${p.y}V${d-8*g}Q${p.x},${d} ${p.x+8},${d}H${s}`,p.x+7,d+(g<0?-5:13),b,""]},body(s){let{node:d}=s;if(!s.tip)return vt(d);let{title:p,size:c,middle:f}=Ke(e,s),g=R(e.numbers(d).survival[l][0]);return[pe(0,-I.height/2,I.width,I.height,5),He(e,d,[7,-15,80,15]),S(88,-3,p,"strong tinted",{color:e.colour(d)}),S(88,12,c,"muted small"),!s.folded&&S(I.width-8,-3,`S(${m}) = ${g}`,"small end"),S(I.width-8,12,f,"muted small end")]}}}function kt(e){e.addEventListener("pointerdown",t=>{if(t.pointerType!=="mouse"||t.target===e||t.target.closest(".node, .toggle"))return;let[n,o]=[e.scrollLeft+t.clientX,e.scrollTop+t.clientY];e.setPointerCapture(t.pointerId),e.onpointermove=({clientX:r,clientY:a})=>e.scrollTo(n-r,o-a),e.onlostpointercapture=()=>e.onpointermove=null})}function Ue(e){let[t,n,o,r,a]=[null,!1,null,null,null],i=u("div",{class:"viewport"}),l=u("div",{class:"tools"});kt(i);let m=()=>Math.min(1,(i.clientWidth-2)/a.width),s=()=>t??Math.max(m(),.85);function d(h){let w=D(h,.1,2.5)/s(),[x,y]=[i.clientWidth/2,i.clientHeight/2],[k,E]=[(i.scrollLeft+x)*w-x,(i.scrollTop+y)*w-y];t=s()*w,b(r),i.scrollTo(k,E)}i.addEventListener("wheel",h=>{!h.ctrlKey&&!h.metaKey||(h.preventDefault(),d(s()*Math.exp(-D(h.deltaY,-40,40)/250)))});function p({id:h},w){let x=r.selected.map(E=>E.id),y=x.filter(E=>E!==h),k=n||w.shiftKey||w.ctrlKey||w.metaKey;o=h,y.length<x.length&&(k||!y.length)?e.set({selected:y}):e.set({selected:k?[...y.slice(0,1),h]:[h]})}function c({id:h},w){e.set({collapsed:[...r.state.collapsed.filter(x=>x!==h),...w?[h]:[]]})}function f(h,w,x){let y={ArrowDown:1,ArrowRight:1,ArrowUp:-1,ArrowLeft:-1}[h.key];if(y)o=(x[x.indexOf(w)+y]??w).node.id,i.querySelector(`[data-node="${o}"]`).focus();else if(h.key==="Enter"||h.key===" ")p(w.node,h);else if(h.key==="-"||h.key==="+")c(w.node,h.key==="-");else if(h.key==="Escape")e.set({selected:[]});else return;h.preventDefault()}function g(h,w){let{node:x,x:y,y:k}=h,E={class:`node${r.path.includes(x)?" lit":""}`,transform:`translate(${y},${k})`,role:"button",tabindex:x.id===o?0:-1,"aria-label":`${x.name}: ${x.rule}`,"aria-pressed":String(r.selected.includes(x)),"data-node":x.id,"data-key":`node ${x.id}`,onclick:F=>p(x,F),onkeydown:F=>f(F,h,w)},[$,L]=a.toggle(h),A={class:"toggle",transform:`translate(${y+$},${k+L})`,"data-fold":x.id};return[M("g",E,M("title",{},E["aria-label"]),a.body(h)),r.children(x).length>0&&M("g",{...A,onclick:()=>c(x,!h.folded)},M("title",{},h.folded?"Expand":"Collapse"),M("circle",{r:6.5}),M("path",{d:h.folded?"M-3,0H3M0,-3V3":"M-3,0H3"}))]}function b(h){r=h;let w=bt(r),{places:x,tips:y}=w,k=i.clientWidth-2;a=(.85*y*(V.narrowest+_)<=k||!w.depth?wt:yt)(r,w,k),x.some(({node:A})=>A.id===o)||(o=x[0].node.id);let E=x.filter(({parent:A})=>A).map(A=>[A.node,...a.edge(A)]),$=A=>r.path.includes(A);E.sort(([A],[F])=>$(A)-$(F)),T(i,M("svg",{width:a.width*s(),height:a.height*s(),viewBox:`0 0 ${a.width} ${a.height}`},E.map(([A,F])=>M("path",{d:F,class:$(A)?"edge lit":"edge"})),E.map(([A,,F,Qe,et,tt])=>S(F,Qe,[et,M("title",{},A.condition)],`branch small ${tt}`)),x.map(A=>g(A,x))));let L=()=>{n=!n,b(r)};T(l,$t(r),r.present.length>1&&[N("Compare",L,{"aria-pressed":String(n),title:"Each click then adds a second node"}),N("\u2212",()=>d(s()/1.25),{"aria-label":"Zoom out"}),N("+",()=>d(s()*1.25),{"aria-label":"Zoom in"}),N("Fit",()=>d(Math.min(m(),520/a.height)),{title:"Show the whole tree"})])}function v({id:h}){let w=i.querySelector(`[data-node="${h}"]`)?.getBoundingClientRect(),x=i.getBoundingClientRect();!w||w.top>=x.top&&w.bottom<=x.bottom&&w.left>=x.left&&w.right<=x.right||i.scrollBy(w.x-x.x+(w.width-x.width)/2,w.y-x.y+(w.height-x.height)/2)}return{element:u("section",{class:"tree","aria-label":"Groups"},i,l),update:b,reveal:v}}function $t({present:e,dependent:t}){let n=e.length>1?"Click a node for details, shift-click a second to compare.":"There is no split.";return u("span",{class:"note"},n,t&&" Dashed: under independence.")}function Ve(e,t,n){let o=u("p",{class:"status",role:"status"}),r=u("details",{class:"verdict"},u("summary",{},e.verdict),u("p",{},e.reason)),a=Be(e,n),i=e.steps.length>1&&We(e,n),l=e.single?null:Ue(n),[m,s]=[De(n),ze(n)],d;function p({frame:g,state:b}){let{copulas:v,regrow:h,restore:w}=b.offers,x={disabled:!!b.busy};return[g!==e.fitted&&N("As fitted",()=>n.set({tau:e.taus[e.fitted]??null})),v&&K(v,b.copula,y=>n.set({copula:y}),{"aria-label":"Copula","data-key":"copula"}),h&&N("Regrow at this tau",()=>n.ask("regrow"),x),w&&N("Original tree",()=>n.ask("restore"),x)]}function c(){let g=_e(e,t,n.get());T(o,e.labels[g.frame]),o.classList.toggle("supposed",g.frame!==e.fitted),a.update(g,p(g));for(let h of[i,l,m,s])h&&h.update(g);let b=g.path.at(-1)??g.selected.at(-1)??g.roots[0],v=!g.path.length&&!g.selected.length;b.id!==d&&!(v&&d!==void 0)&&l?.reveal(b),d=b.id}let f=u("div",{class:"controls"},a.element,i&&i.element);return{element:u("div",{},o,r,f,l?.element,m.element,s.element),update:c}}var xe=["#00224e","#123570","#3b496c","#575d6d","#707173","#8a8678","#a59c74","#c3b369","#e1cc55","#fee838"],qe=e=>xe[D(Math.floor(e*10),0,9)],X=(e,...t)=>u("figure",{},u("figcaption",{},e),t),q=e=>[e[0],e.at(-1)];function Mt({grids:e,times:t},n,o,r){let[a,i]=e,l=n.surface(o),m=`Survival at ${O(t[o])}`;if(!i){let f=B({width:r,height:300,xRange:q(a),xLabel:"Direction 1",yLabel:"Survival"});return f.add(f.line(a,l,"fitted","var(--hue-0)")),X(m,f.root)}let s=B({width:r,height:300,xRange:q(a),yRange:q(i),xLabel:"Direction 1",yLabel:"Direction 2",right:64,description:m}),d=(f,g,b)=>[Math.max(g-.5,0),Math.min(g+.5,f.length-1)].map(v=>b(f[0]+v*(f[1]-f[0])).toFixed(1)),p=new Map(xe.map(f=>[f,""]));l.forEach((f,g)=>{if(!Number.isFinite(f))return;let[[b,v],[h,w]]=[d(a,g%a.length,s.x),d(i,Math.floor(g/a.length),s.y)];p.set(qe(f),`${p.get(qe(f))}M${b},${h}H${v}V${w}H${b}Z`)});let c=f=>262-252*f;return s.add([...p].map(([f,g])=>M("path",{d:g,fill:f,"shape-rendering":"crispEdges"})),xe.map((f,g)=>M("rect",{x:r-52,y:c((g+1)/10),width:12,height:25.2,fill:f})),[0,.2,.4,.6,.8,1].map(f=>S(r-35,c(f)+4,f,"muted small"))),X(m,s.root)}function St({grids:e,times:t},n,o,r){let[a,i,l,m]=[0,1,2,3].map(b=>n.subjects(b)),s=e.length<2,d=s?[0,Math.max(...l)]:q(e[1]),p=B({width:r,height:300,xRange:q(e[0]),yRange:d,xLabel:"Direction 1",yLabel:s?"Time":"Direction 2",description:"Subjects"}),c={followed:"",censored:"",failed:""};a.forEach((b,v)=>{let[h,w]=[p.x(a[v]).toFixed(1),p.y((s?l:i)[v]).toFixed(1)],x=l[v]>t[o]?"followed":m[v]?"failed":"censored";c[x]+=x==="failed"?`M${h},${w}m-2.5,-2.5l5,5m0,-5l-5,5`:`M${h},${w}h0`}),p.add(Object.entries(c).map(([b,v])=>M("path",{d:v,class:`dots ${b}`})));let f=(b,v,h)=>u("li",{},u("b",{style:`color:var(${v})`},b),h),g=[f("\u2715","--hue-1","had the event"),f("\u25CF","--hue-0","still followed"),f("\u25CF","--muted","censored")];return X(`Subjects at ${O(t[o])}`,p.root,u("ul",{class:"legend"},g))}function Et({times:e,profiles:t},n,o,r){let a=B({width:r,height:300,xRange:q(e),xLabel:"Time",yLabel:"Survival",right:84}),i=t.map((l,m)=>{let[s,d]=[n.profiles(m),se(m/Math.max(t.length-1,1))];return a.add(a.line(e,s,"fitted",d),M("circle",{cx:a.x(e[o]),cy:a.y(s[o]),r:3.5,class:"tinted",color:d})),{name:`${l}: ${R(s[o])}`,colour:d,y:a.y(s.at(-1))}});return a.add(j(a.x(e[o]),a.y(0),a.x(e[o]),a.y(1),"line independent"),ne(r-84,i,a.y(0))),X(t.length>1?`Along direction 1 (its value: survival at ${O(e[o])})`:"Survival",a.root)}function At(e,t){let n=e.evidence.map((o,r)=>({name:`${r} direction${r===1?"":"s"}`,value:o}));return X("Evidence for each dimension",G(n,t,"Log evidence against no direction",{bars:!0}))}function Je(e,t,n){let{times:o,loadings:r,grids:a}=e,i=o.length>0&&ce("Time",o,p=>n.set({time:o[p]}));i&&i.element.classList.add("plain");let[l,m]=[u("div",{class:"panels"}),u("div",{class:"panels"})];function s(){let p=m.clientWidth,c=Math.floor(p/D(Math.floor(p/380),1,2))-4;if(T(l,r.map(({name:g,items:b})=>X(g,G(b,c,"Loading for one standard deviation"))),e.evidence.length>1&&At(e,c)),!i)return;let f=Y(o,n.get().time??e.time);i.show(f,O(o[f]),{drawing:de(i.scale(),Z(q(o),6))}),T(m,a.length>0&&Mt(e,t,f,c),t.subjects&&St(e,t,f,c),Et(e,t,f,c))}let d=u("p",{class:"status"},e.label);return{element:u("div",{},d,l,i&&i.element,m,e.notes.map(p=>z(p))),update:s}}var Ye=`/* Every colour derives from the page's ink and paper, so the view follows a light or a dark theme. */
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
  margin-right: 12px;
  white-space: nowrap;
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
.branch {
  stroke: var(--wash);
  stroke-width: 6;
  stroke-linejoin: round;
  paint-order: stroke;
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
figure {
  margin: 6px 0;
}
figcaption {
  width: 0;
  min-width: 100%;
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
  opacity: 0.75;
}
.observed {
  stroke: var(--muted);
  stroke-width: 1.1;
}
.bound {
  stroke: var(--muted);
  stroke-width: 1.2;
  stroke-dasharray: 1 3;
}
.area {
  fill: currentColor;
  opacity: 0.16;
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
`;var En=1,Ct={groups:Ve,reduction:Je},Ze={tau:null,step:null,copula:null,time:null,selected:[],collapsed:[],patient:{}},Ge={scene:null,origin:"",error:"",busy:"",progress:null,offers:{}},Nt=["table","time_column","status_column","event","dropout","covariates","estimator","assume"];function Ot(){let e=u("pre",{tabindex:0}),t=N("Copy",async()=>{getSelection().selectAllChildren(e),await navigator.clipboard?.writeText(e.textContent)}),n=u("div",{class:"code",hidden:!0},e,t),o=N("Code",()=>o.setAttribute("aria-expanded",String(!(n.hidden=!n.hidden))),{"aria-expanded":"false",title:"The Python that reproduces this view"});return{element:n,toggle:o,listing:e}}function Xe(e,t){let n=u("div",{class:"copsurvtree","data-lm-suppress-shortcuts":"true"}),[o,r,a]=[u("header"),u("div"),u("div",{class:"stage"})],[i,l]=[t.get().table&&Se(t),Ot()],m=u("div",{class:"frame"},i?.element,r,o,l.element,a);n.attachShadow({mode:"open"}).append(u("style",{},Ye),m),e.append(n);let[s,d,p,c,f]=[null,null,!1,"",0],g=y=>{[d,c]=[null,`This model cannot be drawn: ${y.message}. If it comes from a file, the file is damaged.`],T(a),v()};async function b(y){if([s,d,c]=[y,null,""],!s?.kind)return[o,a].forEach(E=>T(E));let k=await ve(y.arrays);s===y&&(d=Ct[s.kind](s,k,t),T(o,u("h2",{},s.title),u("span",{class:"muted"},s.subtitle),l.toggle),T(a,d.element),i&&(i.element.open=!1),h())}function v(){let{error:y,busy:k,progress:E}=t.get();T(r,(y||c)&&u("p",{class:"error",role:"alert"},y||c),k&&u("p",{class:"busy",role:"status"},u("progress",{value:E}),k)),a.classList.toggle("stale",!!k)}function h(){let y=t.get();y.scene!==s&&b(y.scene).catch(g),i?.update(),v();try{if(!d||!m.clientWidth)return;l.listing.textContent=we(s,y),d.update()}catch(k){g(k)}}function w(){p||(p=!0,requestAnimationFrame(()=>{p=!1,h()}))}let x=new ResizeObserver(()=>f!==(f=m.clientWidth)&&w());return x.observe(m),t.listen(w),h(),()=>{x.disconnect(),n.remove()}}function jt(e,t,n={}){Object.assign(n,{...Ze,...Ge,...n,scene:t});let o;return Xe(e,{get:()=>n,set:r=>o(Object.assign(n,r)),listen:r=>o=r})}function Ft({model:e,el:t}){let n=[...Object.keys(Ze),...Object.keys(Ge),...Nt];return t.append(u("style",{},`.jp-OutputArea-child:has(.${e.get("_still")}), .${e.get("_still")} { display: none !important }`)),Xe(t,{get:()=>Object.fromEntries(n.map(o=>[o,e.get(o)])),set(o){for(let[r,a]of Object.entries(o))e.set(r,a);e.save_changes()},listen:o=>n.forEach(r=>e.on(`change:${r}`,o)),ask:(o,r,a)=>e.send({action:o,tau:e.get("tau"),...r},void 0,a)})}var An={render:Ft};typeof copsurvtreeReady=="function"&&copsurvtreeReady(jt);export{En as SCENE_VERSION,An as default,jt as draw};
