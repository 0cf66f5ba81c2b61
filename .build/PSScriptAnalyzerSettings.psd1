@{
    Severity     = 'Error', 'Warning'
    ExcludeRules = @(
        # Plans, summaries and build output are for people, and must stay out of the pipeline.
        'PSAvoidUsingWriteHost'
        # Cmdlets ask once, up front; the private functions below them must not ask again.
        'PSUseShouldProcessForStateChangingFunctions'
        # These two do not look into script blocks, so they misjudge Pester's blocks and every callback.
        'PSReviewUnusedParameter'
        'PSUseDeclaredVarsMoreThanAssignments'
    )
}
