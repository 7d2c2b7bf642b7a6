import { demoUssd } from '@tunlo/contracts/demo';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod';

const GATEWAY_WAITS_MS = 10_000;
const MTN = '62130';
const NO_ANSWER = 'END Connection problem or invalid MMI code.';

const STYLE = `
details{margin-top:1rem}summary{padding:.625rem 0;color:#0b5138;font-weight:700;cursor:pointer}
#phone{display:grid;gap:.5rem;grid-template-columns:repeat(3,1fr);box-sizing:border-box;max-width:20rem;padding:1rem;border-radius:1.5rem;background:#1f2421;color:#fff}
#phone label,#phone output{grid-column:1/-1;text-transform:none}
#phone output{min-height:13rem;padding:.5rem;border-radius:.5rem;background:#d5e4c8;color:#1f2421;font:14px/1.35 monospace;white-space:pre-wrap}
#phone input,#phone button{min-width:0;min-height:44px;padding:0 .5rem;border:0;border-radius:.5rem;font:inherit}
#phone #send{background:#0b7a50;color:#fff}#phone #end{background:#a3261a;color:#fff}`;

const SCRIPT = `{
const form = document.getElementById('phone');
const { number, display, reply, send, clear, end } = form.elements;
let call = null;
function show(text) {
  display.value = text;
  reply.value = '';
  number.readOnly = call !== null;
  send.textContent = call ? 'Send' : 'Dial';
}
form.onclick = ({ target }) => { reply.value += target.dataset.key ?? ''; };
clear.onclick = () => { reply.value = ''; };
end.onclick = () => { call = null; show('Dial ${demoUssd.code}'); };
form.onsubmit = async (event) => {
  event.preventDefault();
  if (call) call.inputs.push(reply.value);
  else call = { sessionId: 'ATUid_' + Math.random().toString(16).slice(2), inputs: [] };
  const asked = call;
  const body = JSON.stringify({ sessionId: call.sessionId, phone: number.value, text: call.inputs.join('*') });
  send.disabled = true;
  const answer = await fetch('ussd', { method: 'POST', headers: { 'content-type': 'application/json' }, body })
    .then((response) => response.text(), () => '${NO_ANSWER}');
  send.disabled = false;
  if (call !== asked) return;
  if (!answer.startsWith('CON ')) call = null;
  show(answer.replace(/^(CON|END) /, ''));
};
}`;

const KEYS = [...'123456789*0#'].map((key) => `<button type="button" data-key="${key}">${key}</button>`);

export const KEYPAD = `<details><summary>USSD keypad</summary><style>${STYLE}</style><form id="phone" aria-label="Phone">
<label>This phone's number<input name="number" type="tel" required placeholder="0803 123 4567"></label>
<output name="display" aria-label="Screen">Dial ${demoUssd.code}</output>
<label>Reply<input name="reply" autocomplete="off"></label>
<button id="send">Dial</button><button id="clear" type="button">Clear</button><button id="end" type="button">End</button>
${KEYS.join('')}</form><script>${SCRIPT}</script></details>`;

const step = z.object({ sessionId: z.string(), phone: z.string(), text: z.string() });

/** Plays the gateway: it posts Africa's Talking's form, and gives a phone's own error for any answer but a screen. */
export function serveKeypad(app: FastifyInstance, callbackUrl: string): void {
  app.post('/ussd', async (request): Promise<string> => {
    const { sessionId, phone, text } = step.parse(request.body);
    const phoneNumber = phone.replace(/[\s-]/g, '').replace(/^(0|234)/, '+234');
    const body = new URLSearchParams({
      sessionId,
      serviceCode: demoUssd.code,
      phoneNumber,
      networkCode: MTN,
      text,
    });
    try {
      const response = await fetch(callbackUrl, {
        method: 'POST',
        body,
        signal: AbortSignal.timeout(GATEWAY_WAITS_MS),
      });
      return response.ok ? await response.text() : NO_ANSWER;
    } catch (error) {
      request.log.warn({ err: error }, 'The USSD callback did not answer');
      return NO_ANSWER;
    }
  });
}
