// The app that `cdk` runs. Its settings are context values: `cdk deploy -c alarmEmail=...`.
import '../scripts/build.ts';
import { App, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { BoggleGraderStack } from './index.ts';

const app = new App();
const textSetting = (name: string): string | undefined => app.node.tryGetContext(name);

function numberSetting(name: string): number | undefined {
  const text = textSetting(name);
  return text === undefined ? undefined : Number(text);
}

/** cdk.json holds a boolean, and `-c` gives text. */
function switchSetting(name: string): boolean {
  const text = String(textSetting(name) ?? false);
  if (text !== 'true' && text !== 'false') throw new Error(`${name} must be true or false, not "${text}".`);
  return text === 'true';
}

new BoggleGraderStack(app, textSetting('stackName') ?? 'BoggleGrader', {
  alarmEmail: textSetting('alarmEmail'),
  maxConcurrency: numberSetting('maxConcurrency'),
  marking: switchSetting('marking'),
  markingConcurrency: numberSetting('markingConcurrency'),
  logRetention: numberSetting('logRetention'),
});
Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
