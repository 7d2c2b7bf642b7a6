/** The client's tokens, written out: Opera Mini has no custom properties, and no grid or flexbox to rely on. */
export const STYLE = `
body{margin:0;background:#f8f6f1;color:#1f1d19;font:16px/1.4 -apple-system,"Segoe UI",Roboto,"Noto Sans",Arial,sans-serif}
a{color:#0b4f36}
img{border:0;vertical-align:middle}
.column{max-width:600px;margin:0 auto;padding:12px 16px 20px}
.top{background:#0b4f36;color:#fff}
.top a{color:#fff}
.logo,.login,.languages a{display:inline-block;padding:11px 0}
.logo{padding:6px 0;font-size:22px;font-weight:bold;text-decoration:none}
.login{float:right;min-width:44px;text-align:right}
.languages{clear:both;font-size:14px}
.languages a{min-width:44px;margin-right:2px;line-height:22px}
.languages [aria-current]{color:#ffc53d;font-weight:bold;text-decoration:none}
h1{margin:8px 0 0;font-size:30px;line-height:1.2}
h2{margin:16px 0 8px;font-size:18px}
p{margin:4px 0 12px}
.top p{color:#c7e2d3}
.advice{margin:8px 0 0;text-align:center}
.button{display:block;margin-top:12px;padding:13px;border:1px solid #8c8577;border-radius:12px;background:#fff;font-size:18px;font-weight:bold;text-align:center;text-decoration:none}
a.join{border-color:#ffc53d;background:#ffc53d;color:#1f1d19}
.notice{padding:12px;border-radius:12px;background:#fff4d6;color:#734a00}
label{display:block;font-weight:bold}
select,button{height:48px;margin-top:4px;padding:0 12px;border:1px solid #8c8577;border-radius:12px;background:#fff;color:#1f1d19;font:inherit}
select{width:58%}
button{width:39%;color:#0b4f36;font-weight:bold}
table{width:100%;border:1px solid #e5e0d5;border-radius:16px;border-spacing:0;background:#fff}
td,th{padding:8px;border-top:1px solid #e5e0d5}
tr:first-child td,tr:first-child th{border-top:0}
th{width:100%;padding:8px 4px;text-align:left;word-break:break-word}
td{text-align:right}
td img{border-radius:8px;background:#f0ece3}
td b{display:block;color:#0b4f36;font-size:22px;line-height:1.2;white-space:nowrap}
small{color:#5c574d;font-size:13px;white-space:nowrap}
ol{margin:0;padding-left:24px}
li{margin-bottom:6px}`;
