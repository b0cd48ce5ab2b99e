// Built by js/build.mjs from js/src (e7f33c4de1c1246de5fd5e41092fd0f6fe979eeb8c7db0d59d951a20b550c3d0). Do not edit.
var ve={int16:Int16Array,float32:Float32Array},Qe=2**28;async function et(e,t){let n=Uint8Array.from(atob(e),i=>i.charCodeAt(0)),r=new Blob([n]).stream().pipeThrough(new DecompressionStream("deflate")).getReader(),o=new Uint8Array(t),a=0;for(let i;!(i=await r.read()).done;a+=i.value.length)o.set(i.value,a);if(a!==t)throw new Error("an array is cut short");return o.buffer}async function tt({dtype:e,shape:t,data:n,unit:r}){let o=t.reduce((s,u)=>s*u,ve[e].BYTES_PER_ELEMENT);if(!(o<=Qe))throw new Error("an array is too large");let a=new ve[e](await et(n,o)),i=t.at(-1);return(...s)=>{let u=i*s.reduce((m,c,b)=>m*t[b]+c,0),d=a.subarray(u,u+i);if(!r)return Array.from(d);let l=0;return Array.from(d,m=>(l+=m)<0?NaN:l*r)}}async function we(e){let t=Object.entries(e).map(async([n,r])=>[n,await tt(r)]);return Object.fromEntries(await Promise.all(t))}var re=e=>Array.isArray(e)?`[${e.map(re).join(", ")}]`:typeof e=="object"?`{${Object.entries(e).map(([t,n])=>`${re(t)}: ${re(n)}`).join(", ")}}`:JSON.stringify(e),nt=e=>e!=null&&(typeof e!="object"||Object.keys(e).length>0);function ye(e,t){let n=e.settings.filter(r=>nt(t[r])).map(r=>`, ${r}=${re(t[r])}`);return`import copsurvtree as cst

${t.origin}
cst.explore(model${n.join("")})`}function ke(e,t,n){for(let[r,o]of Object.entries(t??{}))r.startsWith("on")?e.addEventListener(r.slice(2),o):o!==!1&&o!=null&&e.setAttribute(r,o===!0?"":o);return e.append(...$e(n)),e}var $e=e=>e.flat(1/0).filter(t=>t!==!1&&t!=null&&t!==""),p=(e,t,...n)=>ke(document.createElement(e),t,n),S=(e,t,...n)=>ke(document.createElementNS("http://www.w3.org/2000/svg",e),t,n);function C(e,...t){let n=e.getRootNode().activeElement,r=n&&e.contains(n)&&n.dataset.key;e.replaceChildren(...$e(t)),r&&e.querySelector(`[data-key="${CSS.escape(r)}"]`)?.focus({preventScroll:!0})}var N=(e,t,n)=>p("button",{type:"button",onclick:t,"data-key":e,...n},e),J=(e,t)=>p("label",{class:"field"},p("span",{title:e},e),t);function K(e,t,n,r){let o=e.map(([i,s])=>p("option",{selected:i===t},s));return p("select",{onchange:({target:i})=>n(e[i.selectedIndex][0]),...r},o)}function Q(e,t,n){let r=p("tr",{},e.map(o=>p("th",{scope:"col"},o)));return p("div",{class:"wide"},p("table",n,p("thead",{},r),p("tbody",{},t)))}var ee=(e,t)=>p("tr",t,e.map(n=>p("td",{},n))),L=(...e)=>p("p",{class:"note"},e),ot=new Intl.NumberFormat("en-US",{maximumSignificantDigits:3}),rt=new Intl.NumberFormat("en-US",{maximumFractionDigits:0}),at=new Intl.NumberFormat("en-US",{maximumSignificantDigits:8}),it=new Intl.NumberFormat("en-US",{notation:"compact",maximumSignificantDigits:3}),ue=e=>e.replace("-","\u2212"),T=e=>Number.isFinite(e)?ue((Math.abs(e)>=100?rt:ot).format(e)):"\u2013",O=e=>ue((Math.abs(e)>=1e5?it:at).format(e)),_=e=>Number.isFinite(e)?ue(e.toFixed(2)):"\u2013",ae=e=>e===1/0?"not reached":T(e),ie=(e,t,n=`${t}s`)=>`${T(e)} ${e===1?t:n}`,z=(e,t,n)=>Math.min(Math.max(e,t),n),Y=(e,t)=>e.reduce((n,r,o)=>Math.abs(r-t)<Math.abs(e[n]-t)?o:n,0),Me=new OffscreenCanvas(1,1).getContext("2d");Me.font="12px system-ui, sans-serif";var H=e=>Me.measureText(e).width;function W(e,t){if(H(e)<=t)return e;let n=Array.from(e);for(let r=Math.min(n.length>>1,Math.ceil(t/8));r>0;r--){let o=[...n.slice(0,r),"\u2026",...n.slice(-r)].join("");if(H(o)<=t)return o}return"\u2026"}var Se=2**20,st=[["tree","Survival tree"],["forest","Survival forest"],["reduction","Dimension reduction"]],me=[["auto","Estimate it if the data allow"],[0,"0: independence"],...[-.25,.25,.5,.75].map(e=>[e,`Assume ${T(e)}`])];async function lt(e,t){for(let n=0;n===0||n<e.size;n+=Se){let r=await e.slice(n,n+Se).arrayBuffer();t.ask("upload",{name:e.name,start:n,size:e.size},[r])}}function Ee(e){let t=p("div"),n=p("details",{class:"form",open:!0},p("summary",{},"Data and model"),t),r;function o(i,s,u){let d=e.get()[s],l=c=>({target:b})=>{let g=e.get()[s].filter(x=>x!==c);e.set({[s]:b.checked?[...g,c]:g})},m=u.map(({value:c,remark:b})=>p("label",{class:"tick"},p("input",{type:"checkbox",checked:d.includes(c),onchange:l(c),"data-key":`${s} ${c}`}),c,b&&p("span",{class:"muted"},b)));return p("fieldset",{},p("legend",{},i),m)}function a(){let i=e.get(),{table:s,time_column:u,status_column:d,event:l,dropout:m,covariates:c,estimator:b,assume:g,busy:x}=i,w=JSON.stringify([s,u,d,l,m,c,b,g,!x]);if(w===r)return;r=w;let h=($,R,A)=>J($,K(A,i[R],F=>e.set({[R]:F}),{"data-key":R})),v=[[null,"Choose\u2026"],...s.columns.map($=>[$,$])],f=s.codes.map(([$,R])=>({value:$,remark:`n = ${T(R)}`})),y=s.columns.filter($=>$!==u&&$!==d),k=new Map(s.doubts),M=({target:$})=>$.files.length&&lt($.files[0],e);C(t,p("div",{class:"fields"},J(s.columns.length?"Another file":"Data file",p("input",{type:"file",onchange:M})),L(s.caption)),s.columns.length>0&&[p("div",{class:"fields"},h("Time","time_column",v),h("Status","status_column",v)),f.length>0&&[o("Event","event",f),o("Dropout: censoring that may depend on the failure time (none ticked: all of it)","dropout",f.filter(({value:$})=>!l.includes($)))],o("Covariates","covariates",y.map($=>({value:$,remark:k.get($)}))),p("div",{class:"fields"},h("Model","estimator",st),b!=="reduction"&&h("Kendall's tau","assume",me.some(([$])=>$===g)?me:[...me,[g,String(g)]]),N("Fit the model",()=>e.ask("fit"),{class:"primary",disabled:!!x}))])}return{element:n,update:a}}var D=([e,t],[n,r])=>o=>n+(o-e)/(t-e||1)*(r-n);function Z([e,t],n=5){let r=(t-e||1)/n,o=10**Math.floor(Math.log10(r)),a=o*[1,2,2.5,5,10].find(u=>u*o>=r),i=Math.ceil(e/a-1e-9),s=Math.floor(t/a+1e-9)-i+1;return Array.from({length:s},(u,d)=>+((i+d)*a).toPrecision(10))}function te(e,t){let n=(a,i)=>`${e(a).toFixed(1)},${t(i).toFixed(1)}`;function r(a,i,s){let u=d=>Number.isFinite(i[d-1])?s?`H${e(a[d]).toFixed(1)}L`:"L":"M";return i.map((d,l)=>Number.isFinite(d)?u(l)+n(a[l],d):"").join("")}let o=(a,i,s)=>S("path",{d:a,class:i,color:s});return{x:e,y:t,line:(a,i,s,u)=>o(r(a,i,!1),`line ${s}`,u),steps:(a,i,s,u)=>o(r(a,i,!0),`line ${s}`,u),band(a,i,s,u,d){let l=[...a.keys()].filter(c=>Number.isFinite(i[c]+s[c])),m=[...l.map(c=>n(a[c],s[c])),...l.reverse().map(c=>n(a[c],i[c]))];return m.length?o(`M${m.join("L")}Z`,`area ${u}`,d):null}}}var E=(e,t,n,r,o)=>S("text",{x:e,y:t,class:r,...o},n),j=(e,t,n,r,o,a)=>S("line",{x1:e,y1:t,x2:n,y2:r,class:o,color:a});function B({width:e,height:t,xRange:n,yRange:r=[0,1],xTicks:o,yTicks:a,xLabel:i,yLabel:s,...u}){let{left:d=58,right:l=24,below:m=0,description:c}=u,b=D(n,[d,e-l]),g=D(r,[t-38,10]),x=S("svg",{width:e,height:t+m,role:"img","aria-label":c??`${s} against ${i}`},(a??Z(r,4)).map(w=>[j(d,g(w),e-l,g(w),"grid"),E(d-7,g(w)+4,O(w),"muted end")]),j(d,t-38,e-l,t-38,"axis"),(o??Z(n,Math.max(e/90,3))).map(w=>[j(b(w),t-38,b(w),t-34,"axis"),E(b(w),t-21,O(w),"muted middle")]),E((d+e-l)/2,t-4,W(i,e-d-l),"muted middle"),s&&E(0,0,s,"muted middle",{transform:`translate(12,${t/2-14}) rotate(-90)`}));return{root:x,...te(b,g),add:(...w)=>x.append(...w.flat(1/0).filter(Boolean))}}function ne(e,t,n){let r=t.filter(({y:o})=>Number.isFinite(o)).sort((o,a)=>o.y-a.y);return r.forEach((o,a)=>o.y=Math.max(o.y,(r[a-1]?.y??-1/0)+13)),r.reverse().forEach((o,a)=>o.y=Math.min(o.y,a?r[a-1].y-13:n)),r.map(({y:o,name:a,colour:i})=>E(e+6,o+4,a,"tinted strong",{color:i}))}function fe(e){let t=(r,o)=>S("path",{d:r.startsWith("area")?"M0,1H24V11H0Z":"M0,6H24",class:r,color:o}),n=([r,o,a])=>p("li",{},S("svg",{width:24,height:12},t(r,a)),o);return p("ul",{class:"legend"},e.filter(Boolean).map(n))}function G(e,t,n,{bars:r=!1,colour:o="var(--hue-0)"}={}){let a=[0,...e.flatMap(({value:c,low:b,high:g})=>[c,b,g]).filter(Number.isFinite)],[i,s]=[Math.min(...a),Math.max(...a)],u=Math.min(Math.max(...e.map(({name:c})=>H(c)),20),t*.4),d=B({width:t,height:48+21*e.length,xRange:[i-.04*(s-i),s+.04*(s-i)],yRange:[e.length-.5,-.5],yTicks:[],xLabel:n,description:n,left:u+14}),{x:l,y:m}=d;return d.add(j(l(0),m(-.5),l(0),m(e.length-.5),"axis"),e.map(({name:c,value:b,low:g,high:x},w)=>[E(u+4,m(w)+4,[W(c,u),S("title",{},c)],"end"),r&&j(l(0),m(w),l(b),m(w),"bar",o),Number.isFinite(g)&&j(l(g),m(w),l(x),m(w),"line",o),!r&&S("circle",{cx:l(b),cy:m(w),r:3.5,class:"tinted",color:o})])),d.root}var se=e=>`color-mix(in oklch increasing hue, var(--hue-0), var(--hue-1) ${Math.round(100*e)}%)`;var he=7;function ct(e,t,n){let{name:r,kind:o,levels:a}=e.columns[t.column],i=Object.hasOwn(n,r)?n[r]:null,s=o==="numeric"?i:a.indexOf(i),d=(o==="numeric"?!Number.isFinite(s):s<0)?t.missing_left:o==="text"?t.levels_left.includes(s):s<=t.threshold;return t.children[d?0:1]}function Ae(e,t,n){let r=new Map(e.nodes.map((f,y)=>[f.id,{...f,row:y}])),o=e.steps.find(({step:f})=>f===(n.step??e.step))??e.steps[0],a=o.leaves.map(f=>r.get(f)),i=new Set(o.leaves),s=f=>i.has(f.id)?[]:f.children.map(y=>r.get(y)),u=f=>[f,...s(f).flatMap(u)],d=e.roots.map(f=>r.get(f)),l=d.flatMap(u),m=n.tau==null?e.fitted:Y(e.taus,n.tau),c=[];if(e.columns.length&&Object.keys(n.patient).length)for(c.push(d[0]);!i.has(c.at(-1).id);)c.push(r.get(ct(e,c.at(-1),n.patient)));function b(f,y=m){let[k,M,...$]=t.numbers(y,f.row);return{median:k,mean:M,survival:e.reported.map((R,A)=>$.slice(3*A,3*A+3))}}let g=new Map(a.map(f=>[f,b(f,e.fitted).mean])),x=[...a].sort((f,y)=>g.get(y)-g.get(f)),w=n.selected.map(f=>r.get(f)).filter(f=>l.includes(f)),h=l.length===1?l:w;function v(f){let y=a.indexOf(f);return y<0?"var(--ink)":a.length<=he?`var(--hue-${y})`:se(x.indexOf(f)/(a.length-1))}return{scene:e,arrays:t,state:n,step:o,frame:m,roots:d,leaves:a,present:l,selected:h,path:c,children:s,below:u,numbers:b,colour:v,tau:e.taus[m],dependent:m!==e.independent,tipping:e.tipping[o.step]??null,curve:(f,y,k=m)=>t[f](k,y.row),observed:(f,y)=>t[f](y.row)}}var Ce=10;function le(e){let{selected:t,leaves:n}=e,r=t.some(o=>n.length>he||!n.includes(o));return(t.length?t:n).map((o,a)=>[o,r?`var(--hue-${a})`:e.colour(o)])}var Te=e=>Math.max(...e.map(([t])=>H(t.name)))+16;function Ne({scene:e},t,n,r){let o=Math.ceil(e.ticks.length*52/(t-120)),a=e.ticks.filter((s,u)=>u%o===0),i=a.map(s=>e.times[s]);return{ticks:a,...B({width:t,height:270,xRange:[0,e.times.at(-1)],xTicks:i,xLabel:"Time",yLabel:n,...r})}}function ge(e,t){let{times:n,independent:r,ticks:o}=e.scene,a=le(e),[i,s]=[e.selected.length>0,a.length<=Ce],u=i&&e.dependent&&e.curve("graphic",a[0][0]).some(Number.isFinite),d=e.selected.length===1,l=s?Te(a):24,m=Ne(e,t,"Survival",{left:Math.max(58,l+16),right:l,below:s?22+16*a.length:0});for(let[g,x]of a)m.add(d&&m.band(n,e.observed("least",g),e.observed("most",g),"bounds"),a.length<=5&&m.band(n,e.curve("lower",g),e.curve("upper",g),"band",x),i&&m.steps(n,e.observed("kaplan_meier",g),"observed"),u&&m.steps(n,e.curve("graphic",g),"thin",x),e.dependent&&s&&m.line(n,e.curve("fitted",g,r),"independent",x),m.line(n,e.curve("fitted",g),s?"fitted":"thin",x));if(s){let g=a.map(([x,w])=>({name:x.name,colour:w,y:m.y(e.curve("fitted",x).at(-1))}));m.add(ne(t-l,g,m.y(0)),E(0,284,"At risk (time \u2265 tick)","muted small"),a.map(([x,w],h)=>[E(0,301+16*h,x.name,"tinted small",{color:w}),m.ticks.map(v=>E(m.x(n[v]),301+16*h,T(x.at_risk[o.indexOf(v)]),"small middle"))]))}let c=d?a[0][1]:"var(--ink)",b=fe([["line fitted","Fitted",c],a.length<=5&&["area band","95% band",c],e.dependent&&s&&["line independent","Fitted at tau 0",c],u&&["line thin","Copula-graphic",c],i&&["line observed",e.dependent?"Kaplan-Meier":"Kaplan-Meier (= copula-graphic at tau 0)"],d&&["area bounds","Bounds under any dependence"]]);return[m.root,b]}function Oe(e,t,n,r){let{taus:o,times:a,reported:i,horizon:s}=e.scene,u=[...i.map((y,k)=>[`Survival at ${O(a[y])}`,M=>M.survival[k],[0,1]]),[`Restricted mean to ${T(s)}`,({mean:y})=>[y],[0,s]],["Median",({median:y})=>[y<=a.at(-1)?y:NaN],[0,a.at(-1)]]];n??=i.length>>1;let[d,l,m]=u[n],c=le(e),b=c.length<=Ce,g=b?Te(c):24,x=B({width:t,height:270,xRange:[o[0],o.at(-1)],yRange:m,xLabel:e.scene.tau_axis,yLabel:d,right:g}),[w,h]=[x.y(m[1]),x.y(0)];x.add(j(x.x(0),w,x.x(0),h,"line independent"));let v=c.map(([y,k])=>{let M=o.map((A,F)=>l(e.numbers(y,F))),$=A=>M.map(F=>F[A]),R=M[e.frame]?.[0];return x.add(c.length<=5&&x.band(o,$(1),$(2),"band",k),x.line(o,$(0),b?"fitted":"thin",k),Number.isFinite(R)&&S("circle",{cx:x.x(e.tau),cy:x.y(R),r:b?4:2,class:"tinted",color:k})),{name:y.name,colour:k,y:x.y(M.at(-1)[0])}});x.add(b&&ne(t-g,v,h));let f=u.map(([y],k)=>[k,y]);return[K(f,n,r,{"aria-label":"Measure","data-key":"measure"}),x.root]}function je(e){if(!e.tipping)return L("Tipping points are marked for the fitted subtree.");let t=e.selected.filter(a=>e.leaves.includes(a)),n=({tau:a})=>Math.abs(a-(e.tau??0)),r=e.tipping.filter(({nodes:a})=>t.every(({id:i})=>a.includes(i))).sort((a,i)=>n(a)-n(i));if(e.leaves.length<2)return null;if(!r.length)return L("No contrast between leaves tips over within this range of tau.");let o=r.slice(0,6).map(({tau:a,text:i})=>p("li",{},p("b",{},`tau ${_(a)}: `),i));return[p("ul",{class:"tipping-points"},o),r.length>6&&L(`And ${r.length-6} more.`)]}function Fe(e,t){let{times:n}=e.scene,r=e.selected.length?e.selected:e.leaves.slice(0,6),o=Math.min(r.length,Math.max(Math.floor(t/290),1)),a=[["event","Event","var(--hue-1)"],["dropout","Dropout","var(--hue-0)"]],i=r.map(s=>{let u=Ne(e,Math.min(Math.floor(t/o)-4,620),"Cumulative incidence",{height:r.length>2?190:250});for(let[d,,l]of a)u.add(u.steps(n,e.observed(`observed_${d}`,s),"thin",l),u.line(n,e.observed(`fitted_${d}`,s),"fitted dashed",l));return p("figure",{},p("figcaption",{},s.name),u.root)});return[p("div",{class:"panels"},i),fe(a.flatMap(([,s,u])=>[["line thin",`${s}, observed`,u],["line fitted dashed",`${s}, as fitted`,u]])),L("The observed curves need no copula. A gap between a pair means that the fitted model describes the data badly.",!e.selected.length&&e.leaves.length>6&&" Select a node to see one beyond these six.")]}function Re({scene:e},t){return G(e.importance.items,Math.min(t,640),e.importance.caption,{bars:!0})}function Le({scene:e},t){let n=Math.max(Math.floor(t/290),1),r=Math.floor(t/n)-4,o=e.effects.map(({name:a,values:i,survival:s,caption:u})=>{if(typeof i[0]=="string"){let l=i.map((m,c)=>({name:m,value:s[c]}));return p("figure",{},p("figcaption",{},a),G(l,r,u))}let d=B({width:r,height:190,xRange:[i[0],i.at(-1)],xLabel:a,yLabel:u});return d.add(d.line(i,s,"fitted","var(--hue-0)")),p("figure",{},p("figcaption",{},a),d.root)});return[p("div",{class:"panels"},o),L("Partial dependence, at the tau of the fit.")]}var dt=([e,t,n])=>[_(e),Number.isFinite(t)&&p("span",{class:"muted"},` (${_(t)}\u2013${_(n)})`)],xe=(e,t)=>p("b",{class:"name",style:`color:${t}`},e.name);function De({scene:e}){return[["n",t=>T(t.n)],["Events",t=>T(t.events)],["Dropouts",t=>T(t.dropouts)],...e.reported.map((t,n)=>[`Survival at ${O(e.times[t])}`,(r,o)=>dt(o.survival[n])]),["Median",(t,n)=>ae(n.median)],[`Restricted mean to ${T(e.horizon)}`,(t,n)=>T(n.mean)]]}function pt(e,t){let n=De(e),r=e.leaves.map(o=>{let a=e.numbers(o),i=[xe(o,e.colour(o)),o.rule,...n.map(([,s])=>s(o,a))];return ee(i,{class:e.path.includes(o)&&"lit",onclick:()=>t.set({selected:[o.id]})})});return Q(["","Rule",...n.map(([o])=>o)],r,{class:"leaves"})}function ut(e){let t=le(e),n=t.map(([o,a])=>[xe(o,a),o,e.numbers(o)]);t.length===1&&e.dependent&&n.push(["At tau 0",t[0][0],e.numbers(t[0][0],e.scene.independent)]);let r=De(e).map(([o,a])=>ee([o,...n.map(([,i,s])=>a(i,s))]));return[t.map(([o,a])=>p("p",{class:"rule"},xe(o,a)," ",o.rule)),Q(["",...n.map(([o])=>o)],r,{class:"facts"})]}function mt(e){let t=e.present.filter(n=>e.children(n).length);if(!e.selected.length&&t.length){let n=({name:r,splits:[o,a]})=>[r,o.text,T(o.statistic),a?.text??"\u2013",T(a?.statistic)];return Q(["","Split","Statistic","Runner-up","Statistic"],t.map(r=>ee(n(r))),{class:"splits"})}return e.selected.map(n=>{if(!n.splits.length)return L(`${n.name} was not searched: it is too small or too deep to split.`);let r=a=>a?"":t.includes(n)?"made":"not made",o=n.splits.map(({text:a,statistic:i},s)=>ee([s+1,a,T(i),r(s)]));return Q([n.name,"Best split on each covariate","Statistic",""],o,{class:"splits"})})}function ze(e,t,n){let r=e>=760?Math.min(e-370,680):e;return p("div",{class:"beside"},p("div",{style:`width:${r}px`},t(r)),p("div",{class:"aside"},n))}function _e(e){let[t,n]=[p("div",{class:"tabs"}),p("div",{class:"detail-body"})],[r,o]=["Survival",null];function a(i){let s=n.clientWidth,u=c=>{o=c,a(i)},d={Survival:()=>i.selected.length?ze(s,c=>ge(i,c),ut(i)):[ge(i,Math.min(s,960)),pt(i,e)],"Across tau":()=>ze(s,c=>Oe(i,c,o,u),je(i)),"Check of fit":()=>Fe(i,s),"Competing splits":i.scene.nodes[0].splits.length&&(()=>mt(i)),Importance:i.scene.importance&&(()=>Re(i,s)),Effects:i.scene.effects&&(()=>Le(i,s))},l=c=>()=>{r=c,a(i)},m=Object.keys(d).filter(c=>d[c]);C(t,m.map(c=>N(c,l(c),{"aria-pressed":String(c===r)})),i.selected.length>0&&i.present.length>1&&N("Show all",()=>e.set({selected:[]}),{class:"last"})),C(n,d[r](),L(i.scene.labels[i.frame]))}return{element:p("section",{class:"detail","aria-label":"Details"},t,n),update:a}}function Ie(e){let[t,n]=[p("div",{class:"fields"}),p("p",{role:"status",class:"outcome"})],r=p("details",{class:"patient"},p("summary",{},"Follow one patient"),t,n),[o,a]=["",null];function i(d,l){let m=Object.entries(e.get().patient).filter(([b])=>b!==d),c=Object.fromEntries(l==null?m:[...m,[d,l]]);a=JSON.stringify(c),e.set({patient:c})}function s({name:d,kind:l,levels:m},c){let b=Object.hasOwn(c,d)?c[d]:null,g={"data-key":`value ${d}`};if(l!=="numeric"){let w=[[null,"missing"],...m.map(h=>[h,h])];return J(d,K(w,b,h=>i(d,h),g))}return J(d,p("input",{type:"number",step:"any",placeholder:"missing",value:b,oninput:({target:w})=>i(d,Number.isFinite(w.valueAsNumber)?w.valueAsNumber:null),...g}))}function u(d){let{scene:l,state:m,path:c}=d,b=[...new Set(d.present.filter(w=>d.children(w).length).map(({column:w})=>w))];r.hidden=!b.length,(o!==String(b)||a!==JSON.stringify(m.patient))&&([o,a]=[String(b),JSON.stringify(m.patient)],C(t,b.map(w=>s(l.columns[w],m.patient)),N("Clear",()=>e.set({patient:{}}))),r.open||=c.length>0);let g=c.at(-1),x=g&&d.numbers(g).survival.map(([w],h)=>`${_(w)} at ${O(l.times[l.reported[h]])}`);C(n,g?[p("b",{},g.name),`: ${g.rule}. Survival ${x.join(", ")}.`]:"Enter values to light up their path. An empty box counts as a missing value.")}return{element:r,update:u}}var Pe=8,V=40;function ce(e,t,n){let r=0,o=l=>n(z(l,0,t.length-1)),a=p("input",{type:"range",min:t[0],max:t.at(-1),step:"any","aria-label":e,oninput(){let l=Y(t,a.valueAsNumber);a.value=t[l],o(r=l)},onkeydown(l){let m={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-5,PageUp:5}[l.key];m&&(l.preventDefault(),o(r=z(r+m,0,t.length-1)))}}),[i,s,u]=[p("div",{class:"heading"}),S("svg",{height:66,"aria-hidden":"true"}),p("div",{class:"note"})],d=p("div",{class:"track"},s,a);return{element:p("div",{class:"slider"},i,d,u),scale:()=>D([t[0],t.at(-1)],[Pe,d.clientWidth-Pe]),show(l,m,c){[r,a.value]=[l,t[l]],a.setAttribute("aria-valuetext",m),C(i,p("span",{},e," ",p("output",{},m)),c.tools),C(s,c.drawing),C(u,c.foot)}}}var de=(e,t)=>t.map(n=>[j(e(n),V,e(n),V+6,"axis"),E(e(n),V+22,O(n),"muted small middle")]),Be=(e,t,n)=>{let r=te(e,D([0,1],[V,6]));return[r.band(t,t.map(()=>0),n,"band","var(--hue-0)"),r.line(t,n,"thin","var(--hue-0)")]},oe=(e,t,n)=>p("span",{class:"key"},p("b",{style:`color:${t}`},e),` ${n}`);function He(e,t){let{taus:n,profile:r}=e,o=ce("Kendall's tau",n,u=>t.set({tau:n[u]})),a=[n[0],n.at(-1)],i=[...r.tau.keys()].filter(u=>r.tau[u]>=a[0]&&r.tau[u]<=a[1]);function s(u,d){let l=o.scale(),m=u.selected.map(({id:h})=>h).filter(h=>u.step.leaves.includes(h)),c=(u.tipping??[]).filter(({nodes:h})=>m.every(v=>h.includes(v))),b=new Set(c.map(({tau:h})=>Math.round(l(h)))),g=[Be(l,i.map(h=>r.tau[h]),i.map(h=>r.likelihood[h])),de(l,Z(a,z(l(a[1])/60,3,8))),j(l(0),4,l(0),V,"line independent"),[...b].map(h=>S("path",{d:`M${h},${V-4}l-4,-9h8z`,class:"tipping"}))],x=[oe("\u2506","var(--muted)","independence"),i.length>0&&oe("\u25E2","var(--hue-0)",r.caption),b.size>0&&oe("\u25BC","var(--hue-1)","a contrast tips over")],w=u.tau===void 0;o.show(w?e.independent:u.frame,w?"as fitted":_(u.tau),{drawing:g,foot:x,tools:d})}return{element:o.element,update:s}}function We(e,t){let{steps:n}=e,r=[...n.keys()],o=ce("Pruning",r,d=>t.set({step:n[d].step})),a=n.map(({score:d})=>d??NaN),i=a.filter(Number.isFinite),s=D([Math.min(...i),Math.max(...i)],[.05,1]);function u(d){let l=o.scale(),m=n.findIndex(({step:x})=>x===e.step),c=Math.ceil(n.length/Math.max(l(r.at(-1))/34,1)),b=[Be(l,r,a.map(s)),r.filter(x=>x%c===0).map(x=>de(()=>l(x),[n[x].leaves.length])),j(l(m),4,l(m),V,"line independent")],g=[oe("\u2506","var(--muted)","as fitted"),i.length>1&&oe("\u25E2","var(--hue-0)",`score ${T(d.step.score)}`)];o.show(n.indexOf(d.step),ie(d.leaves.length,"leaf","leaves"),{drawing:b,foot:g})}return{element:o.element,update:u}}var I=10,q={narrowest:138,widest:210,height:142,level:76},P={width:330,height:40};function ft(e){let t=[],n=0;function r(o,a,i){let s={node:o,depth:a,parent:i};return t.push(s),s.folded=e.state.collapsed.includes(o.id)&&e.children(o).length>0,s.children=s.folded?[]:e.children(o).map(u=>r(u,a+1,s)),s.tip=!s.children.length,s.along=s.tip?n++:(s.children[0].along+s.children[1].along)/2,s}return e.roots.forEach(o=>r(o,0,null)),{places:t,tips:n,depth:Math.max(...t.map(({depth:o})=>o))}}function Ue(e,t,[n,r,o,a]){let{times:i,independent:s}=e.scene,u=te(D([0,i.at(-1)],[n,o]),D([0,1],[a,r])),d=e.colour(t);return[[r,(r+a)/2].map(l=>j(n,l,o,l,"grid")),j(n,a,o,a,"axis"),u.band(i,e.curve("lower",t),e.curve("upper",t),"band",d),e.dependent&&u.line(i,e.curve("fitted",t,s),"independent"),u.line(i,e.curve("fitted",t),"fitted",d)]}function Ke(e,{node:t,folded:n}){let r=e.below(t).filter(o=>e.leaves.includes(o)).length;return{title:n?`${t.name} \xB7 ${r} leaves`:t.name,size:`n = ${T(t.n)}, ${ie(t.events,"event")}`,middle:`median ${ae(e.numbers(t).median)}`}}var pe=(e,t,n,r,o)=>S("rect",{x:e,y:t,width:n,height:r,rx:o,class:"box"}),ht=e=>[pe(-13,-10,26,20,10),E(0,4,e.id,"middle small")];function gt(e,{places:t,tips:n,depth:r},o){let a=z((o-I)/n-I,q.narrowest,q.widest),{times:i,ticks:s}=e.scene,[u,d]=[i[s.at(-1)],a/2],l=r?r*q.level+22:I;for(let c of t)c.x=I+d+c.along*(a+I),c.y=c.tip?l:24+c.depth*q.level;let m=c=>{let b=W(e.scene.columns[c.column].name,a-10);return[b,Math.max(H(b)/2+16,26)]};return{width:I+n*(a+I),height:l+q.height+I,toggle:c=>c.tip?[d-13,14]:[0,21],edge({x:c,y:b,parent:g,node:x}){let[w,h]=[g.y+21,Math.sign(c-g.x)],v=W(x.branch,Math.min(2*Math.abs(c-g.x),a*1.1)-8);return{d:`M${g.x},${g.y}V${w}H${c-8*h}Q${c},${w} ${c},${w+8}V${b}`,labels:E(c,w+25,v,"halo small middle")}},body(c){let{node:b}=c;if(!c.tip){let[v,f]=m(b);return[pe(-f,-13,2*f,26,13),E(0,4,v,"middle strong"),E(f+4,-5,b.id,"muted small")]}let{title:g,size:x,middle:w}=Ke(e,c),h=[30-d,46,d-12,108];return[pe(-d,0,a,q.height,6),E(10-d,18,W(g,a-34),"strong tinted",{color:e.colour(b)}),E(10-d,34,W(x,a),"muted small"),Ue(e,b,h),[1,.5,0].map(v=>E(h[0]-4,111-62*v,v,"muted tiny end")),[0,u].map(v=>E(D([0,i.at(-1)],[h[0],h[2]])(v)+(v?8:0),119,O(v),`muted tiny ${v?"end":"middle"}`)),E(10-d,134,w,"small")]}}}function xt(e,{places:t,tips:n,depth:r},o){let a=z((o-P.width-50)/Math.max(r,1)-30,104,260),i=({node:l,parent:m})=>[e.scene.columns[m.node.column].name,l.branch],s=[I+14];for(let l=1;l<=r;l++){let m=t.filter(c=>c.depth===l).flatMap(i).map(H);s.push(s.at(-1)+z(Math.max(...m),30,a)+24)}for(let l of t)l.x=s[l.depth]-(l.tip?13:0),l.y=I+P.height/2+l.along*(P.height+4);let u=e.scene.reported.length>>1,d=O(e.scene.times[e.scene.reported[u]]);return{width:s.at(-1)+P.width,height:2*I+n*(P.height+4),toggle:l=>l.tip?[P.width-12,-8]:[22,0],edge(l){let{x:m,y:c,parent:b}=l,[g,x]=i(l).map(w=>W(w,s[l.depth]-b.x-16));return{d:`M${b.x},${b.y}V${c-8*Math.sign(c-b.y)}Q${b.x},${c} ${b.x+8},${c}H${m}`,labels:[E(b.x+8,c-6,g,"small"),E(b.x+8,c+14,x,"small muted")]}},body(l){let{node:m}=l;if(!l.tip)return ht(m);let{title:c,size:b,middle:g}=Ke(e,l),x=_(e.numbers(m).survival[u][0]);return[pe(0,-P.height/2,P.width,P.height,5),Ue(e,m,[7,-15,80,15]),E(88,-3,c,"strong tinted",{color:e.colour(m)}),E(88,12,b,"muted small"),!l.folded&&E(P.width-8,-3,`S(${d}) = ${x}`,"small end"),E(P.width-8,12,g,"muted small end")]}}}function bt(e){e.addEventListener("pointerdown",t=>{if(t.pointerType!=="mouse"||t.target===e||t.target.closest(".node, .toggle"))return;let[n,r]=[e.scrollLeft+t.clientX,e.scrollTop+t.clientY];e.setPointerCapture(t.pointerId),e.onpointermove=({clientX:o,clientY:a})=>e.scrollTo(n-o,r-a),e.onlostpointercapture=()=>e.onpointermove=null})}function Ve(e){let[t,n,r,o,a]=[null,!1,null,null,null],i=p("div",{class:"viewport"}),s=p("div",{class:"tools"});bt(i);let u=()=>Math.min(1,(i.clientWidth-2)/a.width),d=()=>t??Math.max(u(),.85);function l(h){let v=z(h,.1,2.5)/d(),[f,y]=[i.clientWidth/2,i.clientHeight/2],[k,M]=[(i.scrollLeft+f)*v-f,(i.scrollTop+y)*v-y];t=d()*v,x(o),i.scrollTo(k,M)}i.addEventListener("wheel",h=>{!h.ctrlKey&&!h.metaKey||(h.preventDefault(),l(d()*Math.exp(-z(h.deltaY,-40,40)/250)))});function m({id:h},v){let f=o.selected.map(M=>M.id),y=f.filter(M=>M!==h),k=n||v.shiftKey||v.ctrlKey||v.metaKey;r=h,y.length<f.length&&(k||!y.length)?e.set({selected:y}):e.set({selected:k?[...y.slice(0,1),h]:[h]})}function c({id:h},v){e.set({collapsed:[...o.state.collapsed.filter(f=>f!==h),...v?[h]:[]]})}function b(h,v,f){let y={ArrowDown:1,ArrowRight:1,ArrowUp:-1,ArrowLeft:-1}[h.key];if(y)r=(f[f.indexOf(v)+y]??v).node.id,i.querySelector(`[data-node="${r}"]`).focus();else if(h.key==="Enter"||h.key===" ")m(v.node,h);else if(h.key==="-"||h.key==="+")c(v.node,h.key==="-");else if(h.key==="Escape")e.set({selected:[]});else return;h.preventDefault()}function g(h,v){let{node:f,x:y,y:k}=h,M={class:`node${o.path.includes(f)?" lit":""}`,transform:`translate(${y},${k})`,role:"button",tabindex:f.id===r?0:-1,"aria-label":`${f.name}: ${f.rule}`,"aria-pressed":String(o.selected.includes(f)),"data-node":f.id,"data-key":`node ${f.id}`,onclick:F=>m(f,F),onkeydown:F=>b(F,h,v)},[$,R]=a.toggle(h),A={class:"toggle",transform:`translate(${y+$},${k+R})`,"data-fold":f.id};return[S("g",M,S("title",{},M["aria-label"]),a.body(h)),o.children(f).length>0&&S("g",{...A,onclick:()=>c(f,!h.folded)},S("title",{},h.folded?"Expand":"Collapse"),S("circle",{r:6.5}),S("path",{d:h.folded?"M-3,0H3M0,-3V3":"M-3,0H3"}))]}function x(h){o=h;let v=ft(o),{places:f,tips:y}=v,k=i.clientWidth-2;a=(.85*y*(q.narrowest+I)<=k||!v.depth?gt:xt)(o,v,k),f.some(({node:A})=>A.id===r)||(r=f[0].node.id);let M=f.filter(({parent:A})=>A).map(A=>({node:A.node,...a.edge(A)})),$=A=>o.path.includes(A);M.sort((A,F)=>$(A.node)-$(F.node)),C(i,S("svg",{width:a.width*d(),height:a.height*d(),viewBox:`0 0 ${a.width} ${a.height}`},M.map(({node:A,d:F})=>S("path",{d:F,class:$(A)?"edge lit":"edge"})),M.map(({node:A,labels:F})=>S("g",{},S("title",{},A.condition),F)),f.map(A=>g(A,f))));let R=()=>{n=!n,x(o)};C(s,vt(o),o.present.length>1&&[N("Compare",R,{"aria-pressed":String(n),title:"Each click then adds a second node"}),N("\u2212",()=>l(d()/1.25),{"aria-label":"Zoom out"}),N("+",()=>l(d()*1.25),{"aria-label":"Zoom in"}),N("Fit",()=>l(Math.min(u(),520/a.height)),{title:"Show the whole tree"})])}function w({id:h}){let v=i.querySelector(`[data-node="${h}"]`)?.getBoundingClientRect(),f=i.getBoundingClientRect();!v||v.top>=f.top&&v.bottom<=f.bottom&&v.left>=f.left&&v.right<=f.right||i.scrollBy(v.x-f.x+(v.width-f.width)/2,v.y-f.y+(v.height-f.height)/2)}return{element:p("section",{class:"tree","aria-label":"Groups"},i,s),update:x,reveal:w}}function vt({present:e,dependent:t}){let n=e.length>1?"Click a node for details; shift-click a second to compare.":"No split was worth its cost.";return p("span",{class:"note"},n,t&&" Dashed: under independence.")}function qe(e,t,n){let r=p("p",{class:"status",role:"status"}),o=p("details",{class:"verdict"},p("summary",{},e.verdict),p("p",{},e.reason)),a=He(e,n),i=e.steps.length>1&&We(e,n),s=e.single?null:Ve(n),[u,d]=[Ie(n),_e(n)],l;function m({frame:g,state:x}){let{copulas:w,regrow:h,restore:v}=x.offers,f={disabled:!!x.busy};return[g!==e.fitted&&N("As fitted",()=>n.set({tau:e.taus[e.fitted]??null})),w&&K(w.map(y=>[y,y[0].toUpperCase()+y.slice(1)]),e.copula,y=>n.set({copula:y}),{"aria-label":"Copula","data-key":"copula"}),h&&N("Regrow at this tau",()=>n.ask("regrow"),f),v&&N("Original tree",()=>n.ask("restore"),f)]}function c(){let g=Ae(e,t,n.get());C(r,e.labels[g.frame]),r.classList.toggle("supposed",g.frame!==e.fitted),a.update(g,m(g));for(let h of[i,s,u,d])h&&h.update(g);let x=g.path.at(-1)??g.selected.at(-1)??g.roots[0],w=!g.path.length&&!g.selected.length;x.id!==l&&!(w&&l!==void 0)&&s?.reveal(x),l=x.id}let b=p("div",{class:"controls"},a.element,i&&i.element);return{element:p("div",{},r,o,b,s?.element,u.element,d.element),update:c}}var be=["#00224e","#123570","#3b496c","#575d6d","#707173","#8a8678","#a59c74","#c3b369","#e1cc55","#fee838"],wt=e=>be[z(Math.floor(e*10),0,9)],X=(e,...t)=>p("figure",{},p("figcaption",{},e),t),U=e=>[e[0],e.at(-1)];function yt(e,t,n,r){let[o,a]=[Math.floor(n),Math.floor(r)],i=s=>e[s+o]+(n-o)*(e[s+o+1]-e[s+o]);return i(a*t)+(r-a)*(i((a+1)*t)-i(a*t))}function kt({grids:e,times:t},n,r,o){let[a,i]=e,s=n.surface(r),u=`Survival at ${O(t[r])}`;if(!i){let v=B({width:o,height:300,xRange:U(a),xLabel:"Direction 1",yLabel:"Survival"});return v.add(v.line(a,s,"fitted","var(--hue-0)")),X(u,v.root)}let d=B({width:o,height:300,xRange:U(a),yRange:U(i),xLabel:"Direction 1",yLabel:"Direction 2",right:64,description:u}),[[l,m],[c,b]]=[U(a).map(d.x),U(i).map(d.y)],[g,x]=[D([l,m],[0,a.length-1]),D([c,b],[0,i.length-1])],w=new Map(be.map(v=>[v,""]));for(let v=b;v<c;v+=2){let[f,y]=[l,void 0];for(let k=l;k<=m+1;k++){let M=k<m?wt(yt(s,a.length,g(k),x(v+1))):void 0;M!==y&&(y&&w.set(y,`${w.get(y)}M${f},${v}H${k}v2H${f}Z`),[f,y]=[k,M])}}let h=v=>262-252*v;return d.add([...w].map(([v,f])=>S("path",{d:f,fill:v,"shape-rendering":"crispEdges"})),be.map((v,f)=>S("rect",{x:o-52,y:h((f+1)/10),width:12,height:25.2,fill:v})),[0,.2,.4,.6,.8,1].map(v=>E(o-35,h(v)+4,v,"muted small"))),X(u,d.root)}function $t({grids:e,times:t},n,r,o){let[a,i,s,u]=[0,1,2,3].map(x=>n.subjects(x)),d=e.length<2,l=d?[0,Math.max(...s)]:U(e[1]),m=B({width:o,height:300,xRange:U(e[0]),yRange:l,xLabel:"Direction 1",yLabel:d?"Time":"Direction 2",description:"Subjects"}),c={followed:"",censored:"",failed:""};a.forEach((x,w)=>{let[h,v]=[m.x(a[w]).toFixed(1),m.y((d?s:i)[w]).toFixed(1)],f=s[w]>t[r]?"followed":u[w]?"failed":"censored";c[f]+=f==="failed"?`M${h},${v}m-2.5,-2.5l5,5m0,-5l-5,5`:`M${h},${v}h0`}),m.add(Object.entries(c).map(([x,w])=>S("path",{d:w,class:`dots ${x}`})));let b=(x,w,h)=>p("li",{},p("b",{style:`color:var(${w})`},x),h),g=[b("\u2715","--hue-1","had the event"),b("\u25CF","--hue-0","still followed"),b("\u25CF","--muted","censored")];return X(`Subjects at ${O(t[r])}`,m.root,p("ul",{class:"legend"},g))}function Mt({times:e,profiles:t},n,r,o){let a=B({width:o,height:300,xRange:U(e),xLabel:"Time",yLabel:"Survival",right:64}),i=t.map((s,u)=>{let[d,l]=[n.profiles(u),se(u/Math.max(t.length-1,1))];return a.add(a.line(e,d,"fitted",l),S("circle",{cx:a.x(e[r]),cy:a.y(d[r]),r:3.5,class:"tinted",color:l})),{name:O(s),colour:l,y:a.y(d.at(-1))}});return a.add(j(a.x(e[r]),a.y(0),a.x(e[r]),a.y(1),"line independent"),ne(o-64,i,a.y(0))),X(t.length>1?"Survival at five values of direction 1":"Survival",a.root)}function St(e,t){let n=e.evidence.map((r,o)=>({name:`${o} direction${o===1?"":"s"}`,value:r}));return X("Evidence for each dimension",G(n,t,"Log evidence against no direction",{bars:!0}))}function Je(e,t,n){let{times:r,loadings:o,grids:a}=e,i=r.length>0&&ce("Time",r,m=>n.set({time:r[m]}));i&&i.element.classList.add("plain");let[s,u]=[p("div",{class:"panels"}),p("div",{class:"panels"})];function d(){let m=u.clientWidth,c=Math.floor(m/z(Math.floor(m/380),1,2))-4,b=e.evidence.length>1&&St(e,c),g=o.length%2===1;if(C(s,o.map(({name:w,items:h})=>X(w,G(h,c,"Loading for one standard deviation"))),g&&b),!i)return;let x=Y(r,n.get().time??e.time);i.show(x,O(r[x]),{drawing:de(i.scale(),Z(U(r),6))}),C(u,a.length>0&&kt(e,t,x,c),t.subjects&&$t(e,t,x,c),Mt(e,t,x,c),!g&&b)}let l=p("p",{class:"status"},e.label);return{element:p("div",{},l,s,i&&i.element,u,e.notes.map(m=>L(m))),update:d}}var Ye=`/* Every colour derives from the page's ink and paper, so the view follows a light or a dark theme. */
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
.halo {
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
.area {
  fill: currentColor;
  opacity: 0.16;
}
.area.bounds {
  fill: var(--ink);
  opacity: 0.07;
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
`;var Mn=1,At={groups:qe,reduction:Je},Ze={tau:null,step:null,copula:null,time:null,selected:[],collapsed:[],patient:{}},Ge={scene:null,origin:"",error:"",warning:"",busy:"",progress:null,offers:{}},Ct=["table","time_column","status_column","event","dropout","covariates","estimator","assume"];function Tt(){let e=p("pre",{tabindex:0}),t=N("Copy",async()=>{getSelection().selectAllChildren(e),await navigator.clipboard?.writeText(e.textContent)}),n=p("div",{class:"code",hidden:!0},e,t),r=N("Code",()=>r.setAttribute("aria-expanded",String(!(n.hidden=!n.hidden))),{"aria-expanded":"false",title:"The Python that reproduces this view"});return{element:n,toggle:r,listing:e}}function Xe(e,t){let n=p("div",{class:"copsurvtree","data-lm-suppress-shortcuts":"true"}),[r,o,a]=[p("header"),p("div"),p("div",{class:"stage"})],[i,s]=[t.get().table&&Ee(t),Tt()],u=p("div",{class:"frame"},i?.element,o,r,s.element,a);n.attachShadow({mode:"open"}).append(p("style",{},Ye),u),e.append(n);let[d,l,m,c,b]=[null,null,!1,"",0],g=y=>{[l,c]=[null,`This model cannot be drawn: ${y.message}. If it comes from a file, the file is damaged.`],C(a),w()};async function x(y){if([d,l,c]=[y,null,""],!d?.kind)return[r,a].forEach(M=>C(M));let k=await we(y.arrays);d===y&&(l=At[d.kind](d,k,t),C(r,p("h2",{},d.title),p("span",{class:"muted"},d.subtitle),s.toggle),C(a,l.element),i&&(i.element.open=!1),h())}function w(){let{error:y,warning:k,busy:M,progress:$}=t.get();C(o,(y||c)&&p("p",{class:"error",role:"alert"},y||c),k&&p("p",{class:"status supposed"},k),M&&p("p",{class:"busy",role:"status"},p("progress",{value:$}),M)),a.classList.toggle("stale",!!M)}function h(){let y=t.get();y.scene!==d&&x(y.scene).catch(g),i?.update(),w();try{if(!l||!u.clientWidth)return;s.listing.textContent=ye(d,y),l.update()}catch(k){g(k)}}function v(){m||(m=!0,requestAnimationFrame(()=>{m=!1,h()}))}let f=new ResizeObserver(()=>b!==(b=u.clientWidth)&&v());return f.observe(u),t.listen(v),h(),()=>{f.disconnect(),n.remove()}}function Nt(e,t,n={}){Object.assign(n,{...Ze,...Ge,...n,scene:t});let r;return Xe(e,{get:()=>n,set:o=>r(Object.assign(n,o)),listen:o=>r=o})}function Ot({model:e,el:t}){let n=[...Object.keys(Ze),...Object.keys(Ge),...Ct];return t.append(p("style",{},`.jp-OutputArea-child:has(.${e.get("_still")}), .${e.get("_still")} { display: none !important }`)),Xe(t,{get:()=>Object.fromEntries(n.map(r=>[r,e.get(r)])),set(r){for(let[o,a]of Object.entries(r))e.set(o,a);e.save_changes()},listen:r=>n.forEach(o=>e.on(`change:${o}`,r)),ask:(r,o,a)=>e.send({action:r,...o},void 0,a)})}var Sn={render:Ot};typeof copsurvtreeReady=="function"&&copsurvtreeReady(Nt);export{Mn as SCENE_VERSION,Sn as default,Nt as draw};
