// The widget that /use/ prints, as a plain page beside the module that it imports.

import widget from './use/_widget.html?raw';

const HEAD = `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>A widget · Inside Aviator</title>
<style>
  html { color-scheme: light dark; font: 1rem / 1.5 system-ui }
  body { margin: 0 }
  label { display: inline-block; margin-right: 1em }
  input { height: 44px; box-sizing: border-box; font: inherit; vertical-align: middle }
  output { display: block }
</style>
<script>
  addEventListener('error', () => document.getElementById('failed').hidden = false, true);
  new ResizeObserver(() => parent.postMessage({ insideAviatorHeight: document.documentElement.offsetHeight + 1 }, '*'))
    .observe(document.documentElement);
</script>
<p id="failed" role="alert" hidden>The engine could not be fetched. Check the connection, and <a href="">try again</a>.</p>
`;

export function GET(): Response {
  return new Response(HEAD + widget, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}
