import { App, Validations } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { AwsSolutionsChecks } from 'cdk-nag';
import cdk from '../../cdk.json';
import { BoggleGraderStack, type BoggleGraderStackProps } from '../../lib/index.ts';

/** Stacks that share an `outdir` share their bundles, so the runner's is assembled once. */
export function synthesise(outdir: string, props: BoggleGraderStackProps) {
  const app = new App({ outdir, context: cdk.context });
  const stack = new BoggleGraderStack(app, 'Test', { alarmEmail: 'alarms@example.com', ...props });
  Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
  const { Resources, Outputs } = Template.fromStack(stack).toJSON();

  /** By its id in the construct, without the hash. */
  const idOf = (name: string) => Object.keys(Resources).find((id) => new RegExp(`^Grader${name}[0-9A-F]{8}$`).test(id));
  const propertiesOf = (name: string) => Resources[idOf(name)].Properties;
  const statementsOf = (name: string) => propertiesOf(name).PolicyDocument.Statement;
  return {
    app,
    Resources,
    Outputs,
    idOf,
    propertiesOf,
    statementsOf,
    allOf: (type: string) =>
      Object.values(Resources).flatMap(({ Type, Properties }) => (Type === type ? Properties : [])),
    bundleOf: (name: string) => `${outdir}/asset.${propertiesOf(name).Code.S3Key.replace('.zip', '')}`,
  };
}

/** The policy of each caller, by the name that it signs with. */
export const policyNames = {
  grade: 'GradeRoleDefaultPolicy',
  bulk: 'BulkRoleDefaultPolicy',
  'dead-letter': 'DeadLetterRoleDefaultPolicy',
  mark: 'MarkRoleDefaultPolicy',
  uploader: 'UploaderPolicy',
  reader: 'ReaderPolicy',
  assistant: 'TeachingAssistantPolicy',
};
