import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serviceNames } from '@tunlo/contracts/services';
import { freePort } from '@tunlo/local-servers/ports';
import { Supervisor } from '@tunlo/local-servers/processes/supervisor';
import { checkHttp } from '@tunlo/local-servers/processes/until-ready';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readSettings } from '../../libs/service-kit/src/settings.ts';
import { envOf, instructionsIn } from './support/image.ts';
import { schemasOf, unreadSettings } from './support/readers.ts';
import { SAFEGUARDS } from './support/safeguards.ts';
import { expectSoundMongodb, expectSoundNats } from './support/servers.ts';
import { addSecrets, cleanCopy, exec, newFolder, TOOLS_PATH } from './support/workspace.ts';

const NAME = 'app.kubernetes.io/name';
const cluster = newFolder();
const supervisor = new Supervisor({ logFolder: cluster, report: console.info });
const env = { PATH: TOOLS_PATH, HOME: cluster, KUBECONFIG: join(cluster, 'none') };
const [apiPort, etcdPort, peerPort] = [await freePort(), await freePort(), await freePort()];
const token = randomUUID();
let copy: string;

/** Only ever the server that this file starts, whatever cluster the machine is set up for. */
function kubectl(...args: string[]): Promise<string> {
  const server = [`--server=https://127.0.0.1:${apiPort}`, `--token=${token}`, '--warnings-as-errors'];
  return exec('kubectl', [...server, `--certificate-authority=${cluster}/apiserver.crt`, ...args], copy, env);
}

async function startApiServer(): Promise<void> {
  const etcd = `http://127.0.0.1:${etcdPort}`;
  const etcdArgs = [`--data-dir=${cluster}/etcd`, `--listen-peer-urls=http://127.0.0.1:${peerPort}`];
  etcdArgs.push(`--listen-client-urls=${etcd}`, `--advertise-client-urls=${etcd}`);
  await supervisor.start([
    { name: 'etcd', executable: 'etcd', args: etcdArgs, env, checkReady: () => checkHttp(`${etcd}/health`) },
  ]);

  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  writeFileSync(join(cluster, 'key'), privateKey.export({ type: 'pkcs1', format: 'pem' }));
  writeFileSync(join(cluster, 'tokens'), `${token},check,check,system:masters\n`);
  const args = [
    ...[`--etcd-servers=${etcd}`, `--cert-dir=${cluster}`, `--token-auth-file=${cluster}/tokens`],
    ...[`--secure-port=${apiPort}`, '--bind-address=127.0.0.1', '--advertise-address=127.0.0.1'],
    ...['--endpoint-reconciler-type=none', '--service-cluster-ip-range=10.0.0.0/24'],
    ...[`--service-account-key-file=${cluster}/key`, `--service-account-signing-key-file=${cluster}/key`],
    '--service-account-issuer=check',
  ];
  const checkReady = async (): Promise<void> => void (await kubectl('get', '--raw=/readyz'));
  await supervisor.start([{ name: 'kube-apiserver', executable: 'kube-apiserver', args, env, checkReady }]);
}

beforeAll(async () => {
  copy = await cleanCopy();
  await Promise.all([addSecrets(copy, 'https://tunlo.example', await freePort()), startApiServer()]);
  await kubectl('apply', '--filename=deploy/k8s/base/namespace.yaml');
});

afterAll(() => supervisor.stop());

test('the server refuses a workload that could run as root, so its consent means something', async () => {
  const lax = ['create', 'deployment', 'lax', '--image=tunlo', '--namespace=tunlo', '--dry-run=server'];
  await expect(kubectl(...lax)).rejects.toThrow('would violate PodSecurity');
});

describe.each([
  ['production', ['mongodb', 'nats']],
  ['outside-servers', []],
])('the %s overlay', (overlay, servers) => {
  let objects = [];
  const all = (kind) => objects.filter((object) => object.kind === kind);
  const one = (kind, name) => all(kind).find(({ metadata }) => metadata.name === name);
  const podOf = ({ spec }) => (spec.jobTemplate?.spec ?? spec).template;
  const containers = () =>
    ['Deployment', 'StatefulSet', 'Job', 'CronJob']
      .flatMap(all)
      .flatMap((object) => podOf(object).spec.containers);

  function settingsOf({ env: named = [], envFrom = [] }) {
    const sources = envFrom.flatMap(({ configMapRef, secretRef }) =>
      configMapRef
        ? Object.entries(one('ConfigMap', configMapRef.name).data)
        : Object.entries(one('Secret', secretRef.name).data).map(([name, value]) => [name, atob(value)]),
    );
    return Object.fromEntries([...sources, ...named.map(({ name, value }) => [name, value])]);
  }

  beforeAll(async () => {
    const apply = ['apply', '--dry-run=server', '--validate=strict', '--output=json'];
    objects = JSON.parse(await kubectl(...apply, `--kustomize=deploy/k8s/overlays/${overlay}`)).items;
  });

  test.each([...serviceNames, 'bff'])('runs, finds, scales and protects %s', (process) => {
    const name = `tunlo-${process}`;
    const { metadata, spec } = podOf(one('Deployment', name));
    const [container] = spec.containers;
    expect(metadata.labels[NAME]).toBe(process);
    expect(container).toMatchObject({
      args: [`dist/${process}.js`],
      livenessProbe: { httpGet: { path: '/healthz' } },
      readinessProbe: { httpGet: { path: '/readyz' } },
    });
    expect(spec.topologySpreadConstraints[0].labelSelector.matchLabels).toEqual(metadata.labels);
    expect(one('Service', name).spec.selector).toEqual(metadata.labels);
    expect(one('Service', `metrics-${process}`).spec.selector).toEqual(metadata.labels);
    expect(one('PodDisruptionBudget', name).spec.selector.matchLabels).toEqual(metadata.labels);
    expect(one('HorizontalPodAutoscaler', name).spec.scaleTargetRef.name).toBe(name);
  });

  test('gives each program every setting that it needs, and none that it does not read', () => {
    const inImage = envOf(
      instructionsIn(copy).flatMap(([keyword, words]) => (keyword === 'ENV' ? words : [])),
    );
    const ours = containers().filter(({ name }) => name === 'tunlo');
    expect(ours.length).toBeGreaterThanOrEqual(9);
    for (const container of ours) {
      const [command, settings] = [[...container.command, ...(container.args ?? [])], settingsOf(container)];
      expect(unreadSettings(command, settings), command.join(' ')).toEqual([]);
      for (const schema of schemasOf(command)) readSettings(schema, { ...inImage, ...settings });
      for (const [, url] of Object.entries(settings).filter(([name]) => /(?<!MONITOR)_URLS$/.test(name))) {
        const { hostname, port } = new URL(url);
        expect(one('Service', hostname).spec.ports).toMatchObject([{ port: Number(port) }]);
      }
    }
  });

  test.each(Object.entries(SAFEGUARDS))('switches on the safeguards of %s', (process, settings) => {
    expect(settingsOf(podOf(one('Deployment', `tunlo-${process}`)).spec.containers[0])).toMatchObject(
      settings,
    );
  });

  test.runIf(servers.length > 0)('has the MongoDB and the NATS that Compose has', () => {
    const [mongodb, nats] = servers.map((name) => podOf(one('StatefulSet', name)).spec);
    expectSoundMongodb({ command: mongodb.containers[0].command, env: settingsOf(mongodb.containers[0]) });
    expectSoundNats(
      nats.containers[0],
      (name) => one('ConfigMap', nats.volumes[0].configMap.name).data[name],
    );
  });

  test.runIf(servers.length > 0)('lets the doctor read the settings of every NATS node', () => {
    const { metadata, spec } = podOf(one('Deployment', 'tools'));
    const { serviceName, replicas } = one('StatefulSet', 'nats').spec;
    expect(settingsOf(spec.containers[0]).NATS_MONITOR_URLS.split(',')).toEqual(
      Array.from({ length: replicas }, (_, n) => `http://nats-${n}.${serviceName}:8222`),
    );
    expect(one('NetworkPolicy', 'nats').spec.ingress.at(-1)).toMatchObject({
      from: [{ podSelector: { matchLabels: { [NAME]: metadata.labels[NAME] } } }],
      ports: [{ port: 8222 }],
    });
  });

  test('limits every container, routes to the BFF alone, and has three nodes of each server', () => {
    for (const { resources, securityContext } of containers()) {
      expect(Object.keys(resources.limits)).toEqual(['cpu', 'memory']);
      expect(securityContext.readOnlyRootFilesystem).toBe(true);
    }
    expect(one('Ingress', 'tunlo').spec.rules[0].http.paths).toMatchObject([
      { backend: { service: { name: 'tunlo-bff' } } },
    ]);
    expect(new Set(all('Service').map(({ spec }) => spec.type))).toEqual(new Set(['ClusterIP']));
    const sets = all('StatefulSet').map(({ metadata, spec }) => [metadata.name, spec.replicas]);
    expect(sets).toEqual(servers.map((name) => [name, 3]));
  });
});
