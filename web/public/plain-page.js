// For any browser, however old. It runs after the app's first script, which removes the plain page if it can run.
if (document.getElementById('plain')) {
  document.getElementById('plain').style.display = 'block';
  document.getElementById('root').style.display = 'none';
}
